#include "Ground/Passes/TaskPass.h"

#include <algorithm>

namespace al2lp::ground {

bool implies(Preserved given, Preserved needed) {
  using enum Preserved;
  if (given == needed)
    return true;
  switch (given) {
  case ReachableGraph:
    return true;
  case GameValues:
    return implies(AllPlans, needed);
  case AllPlans:
    return implies(AllShortestPlans, needed) || implies(AllCheapestPlans, needed);
  case AllShortestPlans:
    return implies(OneShortestPlan, needed);
  case AllCheapestPlans:
    return implies(OneCheapestPlan, needed);
  case OneShortestPlan:
  case OneCheapestPlan:
  case Solvability:
    break;
  }
  return needed == Solvability;
}

bool TaskPass::preserves(Preserved needed) const {
  return std::ranges::any_of(preserved, [&](Preserved given) { return implies(given, needed); });
}

const std::vector<States> &TaskContext::samplesOf(const Task &task) {
  if (samples.empty())
    samples = sampleStates(task);
  return samples;
}

} // namespace al2lp::ground
