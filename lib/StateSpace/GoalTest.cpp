#include "StateSpace/GoalTest.h"

#include <algorithm>

namespace al2lp::statespace {
namespace {

ground::Signals rootsOf(const ground::Objective &objective) {
  ground::Signals roots{objective.goal};
  for (const ground::Score &score : objective.scores)
    roots.push_back(score.holds);
  for (const auto &[condition, amount] : objective.endCost.charges)
    roots.push_back(condition);
  return roots;
}

} // namespace

GoalTest::GoalTest(const Task &task, const Packing &packing)
    : objective(task.objective), evaluator(task, packing, rootsOf(objective)) {}

std::vector<Arrival> GoalTest::arrivalsIn(States states, std::int64_t &work) {
  work += evaluator.run(states);
  std::vector<Arrival> arrivals;
  evaluator.forEachLane(evaluator.operandOf(objective.goal), [&](std::size_t lane) {
    Arrival arrival{lane, std::nullopt, objective.endCost.fixed};
    for (const auto &[condition, amount] : objective.endCost.charges)
      arrival.endCost += evaluator.holds(evaluator.operandOf(condition), lane) ? amount : 0;
    arrival.score = scoreAmong(objective, [&](const ground::Score &score) {
      return evaluator.holds(evaluator.operandOf(score.holds), lane);
    });
    if (objective.countedRoles.empty() || arrival.score)
      arrivals.push_back(arrival);
    work += std::ssize(objective.scores) + std::ssize(objective.endCost.charges);
  });
  return arrivals;
}

} // namespace al2lp::statespace
