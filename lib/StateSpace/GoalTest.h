#pragma once

#include "StateSpace/BatchEvaluator.h"

namespace al2lp::statespace {

/// A state of a batch in which a plan may end.
struct Arrival {
  std::size_t lane;
  /// Only in a task with scores.
  std::optional<int> score;
  std::int64_t endCost;
};

/// Finds the goal states among a batch. A state in which a counted role has no score is none.
class GoalTest {
public:
  GoalTest(const Task &task, const Packing &packing);

  /// Takes up to `batchSize` valid states, and adds what it took to `work`.
  std::vector<Arrival> arrivalsIn(States states, std::int64_t &work);

private:
  [[nodiscard]] std::optional<int> scoreIn(std::size_t lane) const;

  const ground::Objective &objective;
  BatchEvaluator evaluator;
};

} // namespace al2lp::statespace
