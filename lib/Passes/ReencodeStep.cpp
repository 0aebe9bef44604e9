// Grounds one step, reasons on it, and writes it again as tables:
//
//   holds'(cell(X,b)) :- holds(cell(X,b)), does(r,mark(Y)), X != Y.
//
// becomes the facts effect(cell(1,b),mark(1)) and so on, with
//
//   holds'(F) :- effect(F,M), holds(F), not does(r,M).
//
// The new rules have the same reachable states and actions. What is added to them is proved, and
// removes only plans that the promise in force does not ask for.

#include "IR/Builtins.h"
#include "IR/Timed.h"
#include "Passes/Pass.h"
#include "Step/BuildTask.h"
#include "Step/Cases.h"
#include "Step/Encode.h"
#include "Step/Invariants.h"
#include "Step/Prune.h"
#include "Step/Sweeps.h"

#include <algorithm>
#include <chrono>

namespace al2lp {
namespace {

using namespace step;

void tick(const char *what, const Task *task = nullptr) {
  if (!getenv("DBG"))
    return;
  fprintf(stderr, "%7.1f ms %s", clock() / 1000.0, what);
  if (task)
    fprintf(stderr, " atoms %zu actions %zu wires %zu groups %zu", task->atoms.size(),
            task->actions.size(), task->circuit.wires(task->circuit.cone(rootsOf(*task))),
            task->groups.size());
  fprintf(stderr, "\n");
}

/// A task knows nothing of costs, and forgets the parts of a state that no plan depends on.
bool asksOnlyForActions(const Program &program) {
  const PredicateSet timed = timedPredicates(program);
  return program.minimized.empty() && std::ranges::all_of(program.shown, [&](Predicate shown) {
           return shown.name == builtin::does || !timed.contains(shown);
         });
}

/// Keeps the static rules if an answer shows any of their atoms.
void dropReplacedRules(Program &program) {
  std::erase(program.shown, Predicate{builtin::does, 2});
  std::erase_if(program.rules, [&](const Rule &rule) {
    return program.shown.empty() || rule.section != Section::Static || rule.isConstraint();
  });
  program.timed.clear();
}

} // namespace

bool reencodeStep(Program &program, PassContext &context) {
  tick("start");
  std::optional<Task> task = asksOnlyForActions(program) ? buildTask(program) : std::nullopt;
  tick("built", task ? &*task : nullptr);
  if (!task)
    return false;
  const PlanPromise promise = context.options.plans;
  prune(*task);
  tick("pruned", &*task);
  findInvariants(*task, sampleStates(*task));
  tick("invariants", &*task);
  simplifyByCases(*task);
  tick("cases", &*task);
  prune(*task);
  if (promise != PlanPromise::Every) {
    dropIdleActions(*task);
    context.kept = PlanPromise::Shortest;
  }
  tick("pruned", &*task);
  const std::vector<States> samples = sampleStates(*task);
  std::optional<Transition> sweep =
      promise == PlanPromise::Any ? sweepOf(*task, samples) : std::nullopt;
  if (sweep)
    context.kept = PlanPromise::Any;
  Transition transition = sweep ? std::move(*sweep) : Transition::ofOneAction(*task);
  tick(sweep ? "sweep" : "plain");

  dropReplacedRules(program);
  NameSupply names(program);
  Encoder encoder(*task, transition, names);
  std::ranges::move(encoder.finish(), std::back_inserter(program.rules));
  program.shown.insert(program.shown.begin(), encoder.shown());
  tick("encoded");
  return true;
}

} // namespace al2lp
