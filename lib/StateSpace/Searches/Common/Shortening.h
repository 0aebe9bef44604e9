#pragma once

#include "StateSpace/Searches/Search.h"

namespace al2lp::statespace {

/// What a shorter plan must still achieve.
struct Achievement {
  const SearchContext &context;
  /// The search space's task, with a gate for `goal`.
  const Task &task;
  /// The task's goal, with at least `score`.
  Signal goal;
  std::optional<int> score;
};

/// Replaces the states of a plan by those of one with fewer steps or, for `Quality::Cheapest`, a
/// lower cost. It takes about `budget` work, and spends it. Even if that throws, `path` is a plan.
void shorten(std::vector<Word> &path, const Achievement &achievement, std::int64_t budget);

} // namespace al2lp::statespace
