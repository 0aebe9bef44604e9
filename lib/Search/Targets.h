#pragma once

#include "Replay/Problem.h"

namespace al2lp {

/// What `solve` aims for, numbered from the easiest: each score of a game or, under `--goal` and
/// for any other problem, the one goal.
class Targets {
public:
  /// `problem` must outlive it.
  explicit Targets(const Problem &problem);

  [[nodiscard]] std::size_t size() const { return scores.size(); }
  /// The least score that meets a target. Only a game has one.
  [[nodiscard]] std::optional<int> operator[](std::size_t target) const { return scores[target]; }
  [[nodiscard]] std::size_t firstAbove(int score) const;
  /// Whether no rule of the game gives more.
  [[nodiscard]] bool isHighest(int score) const;
  [[nodiscard]] Program programFor(std::size_t target) const;

private:
  const Problem *problem;
  std::vector<std::optional<int>> scores;
};

} // namespace al2lp
