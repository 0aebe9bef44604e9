#include "Search/Subject.h"

#include "Passes/AnalysedStep.h"

#include <algorithm>
#include <ranges>

namespace al2lp {
namespace {

using ground::Ledger;

/// The passes on the rules call no hook.
std::int64_t workOfPassesOn(const Program &program) {
  constexpr std::int64_t workPerRule = 20'000;
  return millisecondOfWork + (workPerRule * std::ssize(program.rules));
}

Compiled share(Program program, PassOptions options, const WorkHook &onWork) {
  onWork(workOfPassesOn(program));
  options.target = Target::Clingo;
  options.maxSteps.reset();
  PassContext context{options};
  context.ledger.onWork = onWork;
  return options.level < 2 ? prepare(std::move(program), std::move(context))
                           : analyse(std::move(program), std::move(context));
}

bool wasTooLarge(const PassContext &context) {
  const auto &[groundRules, choices, joining, specialising] = *context.stepLimits;
  return std::ranges::any_of(std::array{groundRules, choices, joining, specialising},
                             [&](const auto &limit) { return context.ledger.hasPassed(limit); });
}

std::string lastObstacle(const Ledger &ledger, std::string_view phase) {
  for (const Ledger::Entry &entry : std::views::reverse(ledger.entries))
    if (!entry.isFinding && entry.phase == phase)
      return entry.text;
  return "it has no steps";
}

} // namespace

Subject::Subject(Program program, PassOptions options, const WorkHook &onWork)
    : lowered(program.scoring.isOpen() ? std::optional(program) : std::nullopt),
      shared(share(std::move(program), options, onWork)), ledger(shared.context.ledger) {}

Compiled Subject::copyWith(const WorkHook &onWork) const {
  onWork(workOfPassesOn(program()));
  Compiled copy = shared;
  copy.context.ledger = {};
  copy.context.ledger.onWork = onWork;
  return copy;
}

Compiled Subject::compiledFor(std::optional<int> target, PlanPromise promise, int level,
                              const WorkHook &onWork) const {
  Compiled compiled = copyWith(onWork);
  PassContext &context = compiled.context;
  context.options.plans = promise;
  context.options.level = std::min(level, context.options.level);
  if (target && (context.options.level < 2 || !*context.step)) {
    // With no task to prune, it takes the passes on the rules to drop what other scores need.
    Program aimed = *lowered;
    aimed.scoring.target = target;
    compiled = compileWith(std::move(aimed),
                           {.options = context.options, .step = nullptr, .ledger = context.ledger});
  } else {
    compiled = finish(std::move(compiled), target);
  }
  record(compiled.context.ledger);
  return compiled;
}

Subject::GroundTask Subject::taskFor(const Request &request, const WorkHook &onWork) const {
  auto [rules, context] = copyWith(onWork);
  if (request.isForSearch) {
    context.stepLimits = ground::limit::stepToSearch;
    if (context.step && wasTooLarge(shared.context))
      context.step.reset();
  } else {
    // A proof needs the invariants, whatever the level of the program.
    context.options.level = 2;
  }
  const Ledger &history = context.step ? shared.context.ledger : context.ledger;
  const AnalysedStep *step = analyseStep(rules, context);
  if (step == nullptr) {
    record(context.ledger);
    throw engine::Refusal(lastObstacle(history, groundingPhase));
  }
  std::optional<AnalysedStep> enumerated;
  if (request.isForSearch && step->task.level != ground::Level::Operators)
    step = &enumerated.emplace(withOperators(*step, request.isSequential, context));
  GroundTask result{requestTask(*step, request.needed, request.target, context).task,
                    step->choosesOnlyActions, lastObstacle(context.ledger, "enumerate-operators")};
  record(context.ledger);
  return result;
}

void Subject::record(const Ledger &more) const {
  const std::scoped_lock lock(mutex);
  ledger.add(more);
}

Ledger Subject::account() const {
  const std::scoped_lock lock(mutex);
  return ledger;
}

} // namespace al2lp
