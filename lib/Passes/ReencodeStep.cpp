// Grounds one step, reasons on it, and writes it again as tables:
//
//   holds'(cell(X,b)) :- holds(cell(X,b)), does(r,mark(Y)), X != Y.
//
// becomes the facts effect(cell(1,b),mark(1)) and so on, with
//
//   holds'(F) :- effect(F,M), holds(F), not does(r,M).
//
// Where the rules are smaller as they are, they stay. Either way the reachable states and actions
// are the same. What is added is proved, and removes only plans that the promise does not ask for.

#include "IR/Builtins.h"
#include "IR/Predicates.h"
#include "Passes/Pass.h"
#include "Step/Encoding/Strides.h"
#include "Step/Encoding/Sweeps.h"
#include "Step/Guidance/Clock.h"
#include "Step/Guidance/Guidance.h"
#include "Step/Invariants/Analyse.h"
#include "Step/Invariants/Prune.h"
#include "Step/Task/BuildTask.h"

#include <algorithm>

namespace al2lp {
namespace {

using namespace step;

/// A task knows nothing of costs, and forgets the parts of a state that no plan depends on.
bool asksOnlyForActions(const Program &program) {
  const PredicateSet timed = timedPredicates(program);
  return program.minimized.empty() && std::ranges::all_of(program.shown, [&](Predicate shown) {
           return shown.name == builtin::does || !timed.contains(shown);
         });
}

/// Keeps the static rules if an answer shows any of their atoms.
void dropReplacedRules(Program &program) {
  const bool showsStatics = std::ranges::any_of(
      program.shown, [](Predicate shown) { return shown.name != builtin::does; });
  std::erase_if(program.rules, [&](const Rule &rule) {
    return !showsStatics || rule.section != Section::Static || rule.isConstraint();
  });
  program.timed.clear();
}

void declareUnsolvable(Program &program, PassContext &context) {
  program.rules = {{.note = Name("Proved: no plan reaches the goal.")}};
  program.timed.clear();
  program.remarks.emplace_back("There is no plan of any length.");
  context.provedBound = 0;
}

void encode(Task &task, Transition transition, const Guidance &guidance, Program &program) {
  if (!transition.isInSource())
    dropReplacedRules(program);
  NameSupply names(program);
  Encoder encoder(task, transition, names);
  encodeGuidance(guidance, encoder);
  std::ranges::move(encoder.finish(), std::back_inserter(program.rules));
  std::ranges::replace(program.shown, Predicate{builtin::does, 2}, encoder.shown());
}

void encodeInStrides(Task &task, const Guidance &guidance, Program &program, PassContext &context) {
  // A game's rules already end the play there.
  if (program.policy != ActionPolicy::OnePerRole)
    forbidLeavingTheGoal(task);
  allowWaitingAtTheGoal(task);
  encode(task, Transition::ofOneAction(task), guidance, program);
  context.askedLengths = strides(context.provedBound);
  NameSupply names(program);
  std::ranges::move(askOnlyAt(context.askedLengths, names), std::back_inserter(program.rules));
}

/// Returns the promise that is kept or, if it is proved that there is no plan, nothing.
std::optional<PlanPromise> reencode(Task &task, Program &program, PassContext &context) {
  const PlanPromise promise = context.options.plans;
  const Findings findings = analyse(task);
  if (isGoalImpossible(task))
    return std::nullopt;

  if (promise != PlanPromise::Every)
    dropIdleActions(task);
  const bool needsOnePlan = promise == PlanPromise::Any || promise == PlanPromise::OneShortest;
  const bool droppedTwins = needsOnePlan && dropTwinActions(task);
  context.provedBound = longestPlan(task);

  if (promise == PlanPromise::Any &&
      (context.options.eager || sweepsMayPay(task, findings.samples)))
    if (std::optional<Transition> sweep = sweepOf(task)) {
      encode(task, std::move(*sweep), {}, program);
      context.isSweep = true;
      return promise;
    }
  const Guidance guidance = findGuidance(task, findings, promise);
  if (guidance.distances.initial == unreachable)
    return std::nullopt;
  Transition transition = Transition::smallestOfOneAction(task);
  if (promise == PlanPromise::Any && !transition.isInSource() &&
      std::ranges::none_of(task.actions, &Action::isIdle)) {
    encodeInStrides(task, guidance, program, context);
    return promise;
  }

  encode(task, std::move(transition), guidance, program);
  if (promise == PlanPromise::Every)
    return promise;
  return droppedTwins || !guidance.swaps.empty() ? PlanPromise::OneShortest : PlanPromise::Shortest;
}

} // namespace

bool reencodeStep(Program &program, PassContext &context) {
  std::optional<Task> task = asksOnlyForActions(program) ? buildTask(program) : std::nullopt;
  if (!task)
    return false;
  if (const std::optional<PlanPromise> kept = reencode(*task, program, context))
    context.kept = *kept;
  else
    declareUnsolvable(program, context);
  return true;
}

} // namespace al2lp
