// Grounds one step, runs the passes of the ground IR on it, and writes it again as tables:
//
//   holds'(cell(X,b)) :- holds(cell(X,b)), does(r,mark(Y)), X != Y.
//
// becomes the facts effect(cell(1,b),mark(1)) and so on, with
//
//   holds'(F) :- effect(F,M), holds(F), not does(r,M).
//
// Where the rules are smaller as they are, or say more than the task does, they stay. Either way
// the reachable states and actions are the same. What is added is proved, and removes only plans
// that the promise does not ask for.

#include "Encoders/EncodeTask.h"
#include "Passes/AnalysedStep.h"

#include <algorithm>

namespace al2lp {
namespace {

using ground::Preserved;

Preserved neededFor(PlanPromise promise) {
  switch (promise) {
  case PlanPromise::Shortest:
    return Preserved::AllShortestPlans;
  case PlanPromise::OneShortest:
    return Preserved::OneShortestPlan;
  case PlanPromise::Any:
    return Preserved::Solvability;
  case PlanPromise::Cheapest:
  case PlanPromise::Every:
    break;
  }
  return Preserved::AllPlans;
}

} // namespace

bool reencodeStep(Program &program, PassContext &context) {
  const AnalysedStep *step = analyseStep(program, context);
  if (step == nullptr)
    return false;
  if (!step->origin.hasEveryAtom) {
    context.ledger.stoodDown("a part of the state has no name in the rules");
    return true;
  }
  const PlanPromise promise =
      context.options.plans == PlanPromise::Cheapest ? PlanPromise::Every : context.options.plans;
  auto [task, taskContext, changedBy] =
      requestTask(*step, neededFor(promise), program.scoring.target, context);
  const bool hasAllShortest = std::ranges::all_of(changedBy, [](const ground::TaskPass &pass) {
    return pass.preserves(Preserved::AllShortestPlans);
  });

  ground::Encoding encoding =
      encodeTask(task, taskContext, step->origin, {promise, context.options.eager}, program);
  context.kept = encoding.kept == PlanPromise::Shortest && !hasAllShortest
                     ? PlanPromise::OneShortest
                     : encoding.kept;
  context.askedLengths = std::move(encoding.askedLengths);
  context.isExistsStep = encoding.isExistsStep;
  context.provedBound = encoding.provedBound;
  return true;
}

} // namespace al2lp
