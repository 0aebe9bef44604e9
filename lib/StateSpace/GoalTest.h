#pragma once

#include "StateSpace/BatchEvaluator.h"

#include <algorithm>
#include <limits>

namespace al2lp::statespace {

/// A state of a batch in which a plan may end.
struct Arrival {
  std::size_t lane;
  /// Only in a task with scores.
  std::optional<int> score;
  std::int64_t endCost;
};

/// The score of a play, if just those scores hold that pass a test.
template <class Test>
std::optional<int> scoreAmong(const ground::Objective &objective, const Test &holds) {
  if (objective.countedRoles.empty())
    return std::nullopt;
  std::optional<int> lowest = std::numeric_limits<int>::max();
  for (const Term role : objective.countedRoles) {
    std::optional<int> highest;
    for (const ground::Score &score : objective.scores)
      if (score.role == role && holds(score))
        highest = std::max<std::optional<int>>(highest, score.value);
    lowest = std::min(lowest, highest);
  }
  return lowest;
}

/// Finds the goal states among a batch. A state in which a counted role has no score is none.
class GoalTest {
public:
  GoalTest(const Task &task, const Packing &packing);

  /// Takes up to `batchSize` valid states, and adds what it took to `work`.
  std::vector<Arrival> arrivalsIn(States states, std::int64_t &work);

private:
  ground::Objective objective;
  BatchEvaluator evaluator;
};

} // namespace al2lp::statespace
