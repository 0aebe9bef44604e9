#pragma once

#include "Ground/Heuristics/Landmarks.h"
#include "StateSpace/BatchEvaluator.h"

namespace al2lp::statespace {

/// Counts the landmarks that a path has yet to reach, or must reach again. A goal counts until the
/// landmarks that are best achieved before it no longer do. It is not admissible.
class LandmarkCount {
public:
  LandmarkCount(const Task &task, const Packing &packing, std::vector<ground::Landmark> found);

  /// The size of a path's record, which has a bit for each landmark that it has reached.
  [[nodiscard]] std::size_t words() const { return (landmarks.size() / wordBits) + 1; }
  /// Extends a path's record by one state, and adds what that took to `work`.
  std::size_t estimate(States state, std::span<Word> reached, std::int64_t &work);

private:
  std::vector<ground::Landmark> landmarks;
  BatchEvaluator evaluator;
  std::int64_t size = 0;
  std::vector<std::uint8_t> holds;
  std::vector<std::uint8_t> isDone;
};

} // namespace al2lp::statespace
