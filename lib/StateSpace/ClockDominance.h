#pragma once

#include "StateSpace/GoalTest.h"

namespace al2lp::statespace {

/// A step counter under which an earlier time dominates a later one: whatever can be done later can
/// be done earlier, with the same result. A search may then keep each state only at its first time.
///
/// The goal and the scores may still favour a later time. Such a search has proved something only
/// if it has found a real plan as good as each that `waiting` allows.
struct ClockDominance {
  /// The bits of a state that are not the clock's.
  std::vector<Word> otherBits;
  /// The goal and the scores that a state has now, or would have at some later time.
  GoalTest waiting;
};

std::optional<ClockDominance> findClockDominance(const Task &task, const Packing &packing);

} // namespace al2lp::statespace
