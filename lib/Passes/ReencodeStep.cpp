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
#include "IR/Timed.h"
#include "Passes/Pass.h"
#include "Step/Analyse.h"
#include "Step/BuildTask.h"
#include "Step/Clock.h"
#include "Step/Countdown.h"
#include "Step/Detours.h"
#include "Step/Distances.h"
#include "Step/Prune.h"
#include "Step/Sweeps.h"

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

/// Lets the solver stop by itself once no longer plan can exist.
void limitSteps(PassOptions &options, int longest) {
  if (!options.horizon)
    options.maxSteps = std::min(longest, options.maxSteps.value_or(longest));
}

void declareUnsolvable(Program &program, PassOptions &options) {
  program.rules = {{.note = Name("Proved: no plan reaches the goal.")}};
  program.timed.clear();
  program.remarks.emplace_back("There is no plan of any length.");
  limitSteps(options, 0);
}

/// Adds what bounds the distance to the goal. Returns whether the goal may be reached at all.
bool addBounds(const Findings &findings, Encoder &encoder) {
  Task &task = encoder.task;
  const Distances ofTokens = tokenDistances(task, findings.families);
  encodeDistances(ofTokens, "left", encoder);
  tick("tokens");
  const Workload workload = findWorkload(task, findings.families, findings.samples);
  encodeCountdown(workload, encoder);
  tick("work");
  const Distances ofVariables = variableDistances(task, workload);
  encodeDistances(ofVariables, "moves", encoder);
  tick("pdb");
  return std::max(ofTokens.initial, ofVariables.initial) != unreachable;
}

/// Forbids what no plan that is asked for needs, and returns what is then kept.
PlanPromise dropNeedlessPlans(PlanPromise promise, Encoder &encoder) {
  if (promise == PlanPromise::Every)
    return promise;
  std::vector<Succession> needless = findDetours(encoder.task);
  const std::size_t detours = needless.size();
  if (promise == PlanPromise::OneShortest)
    std::ranges::move(findSwaps(encoder.task), std::back_inserter(needless));
  forbid(needless, encoder);
  tick("detours");
  return needless.size() > detours ? PlanPromise::OneShortest : PlanPromise::Shortest;
}

} // namespace

bool reencodeStep(Program &program, PassContext &context) {
  tick("start");
  std::optional<Task> task = asksOnlyForActions(program) ? buildTask(program) : std::nullopt;
  tick("built", task ? &*task : nullptr);
  if (!task)
    return false;
  const PlanPromise promise = context.options.plans;
  const Findings findings = analyse(*task);
  if (promise != PlanPromise::Every)
    dropIdleActions(*task);
  if (const std::optional<int> longest = longestPlan(*task))
    limitSteps(context.options, *longest);

  std::optional<Transition> sweep =
      promise == PlanPromise::Any ? sweepOf(*task, findings.samples) : std::nullopt;
  Transition transition = sweep ? *sweep : Transition::smallestOfOneAction(*task);
  if (!transition.isInSource())
    dropReplacedRules(program);
  tick(sweep ? "sweep" : transition.isInSource() ? "source" : "plain");

  NameSupply names(program);
  Encoder encoder(*task, transition, names);
  if (task->goal == never || task->valid == never || (!sweep && !addBounds(findings, encoder))) {
    declareUnsolvable(program, context.options);
    return true;
  }
  context.kept = sweep ? PlanPromise::Any : dropNeedlessPlans(promise, encoder);
  std::ranges::move(encoder.finish(), std::back_inserter(program.rules));
  std::ranges::replace(program.shown, Predicate{builtin::does, 2}, encoder.shown());
  tick("encoded");
  return true;
}

} // namespace al2lp
