// A shortest plan has no state twice, and meets the goal only at its end. So it has fewer than k
// steps if no such run of k steps leaves the start, or if none from any state ends at the goal.

#include "Proof/KInduction.h"

#include "Proof/Runs.h"

namespace al2lp::proof {
namespace {

bool endsAPlan(Runs &runs, int steps) {
  Signals conditions{runs.at(steps).isSimple, runs.at(steps).goal};
  for (int time = 0; time < steps; ++time)
    conditions.push_back(~runs.at(time).goal);
  return runs.allows(runs.circuit.all(conditions));
}

bool meetsGoalBefore(Runs &runs, int steps) {
  Signals ways;
  for (int time = 0; time < steps; ++time)
    ways.push_back(runs.circuit.all({runs.at(time).reached, runs.at(time).goal}));
  return runs.allows(runs.circuit.any(ways));
}

} // namespace

bool hasPlanByInduction(const ground::Task &task, const WorkHook &onWork) {
  Runs real(task, Runs::From::Start, onWork);
  Runs supposed(task, Runs::From::AnyState, onWork);
  for (int steps = 0;; steps = nextDepth(steps)) {
    if (meetsGoalBefore(real, steps))
      return true;
    if (!endsAPlan(supposed, steps) || !real.allows(real.at(steps).isSimple))
      return false;
  }
}

} // namespace al2lp::proof
