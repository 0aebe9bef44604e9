#pragma once

#include "StateSpace/Heuristics/LowerBound.h"
#include "StateSpace/StateRegistry.h"

#include <random>

namespace al2lp::statespace {

/// Decides when a search stops to improve its heuristic, for which states, and at what effort. A
/// stage is due each time that the search has doubled its work, and may take as much again.
class Stages {
public:
  /// If it is eager, the first few stages follow each other at once.
  // NOLINTNEXTLINE(*-random-generator-seed): runs must repeat.
  explicit Stages(bool isEager) : isEager(isEager) {}

  /// Work of any kind, which includes that of expansions.
  void noteWork(std::int64_t work) { searchWork += work; }
  void noteExpansion(std::span<const StateId> ids, std::size_t successors, std::int64_t work);
  /// The states are about to be numbered anew.
  void forgetStates() { recent.clear(); }

  [[nodiscard]] bool isDue() const { return searchWork >= nextStage; }
  /// Returns the effort that it allowed. Only the first `words` of a state are the task's.
  std::int64_t improve(LowerBound &heuristic, const StateRegistry &states, std::size_t words);

  /// How many stages there have been.
  [[nodiscard]] std::uint8_t count() const { return stages; }
  [[nodiscard]] std::size_t expansions() const { return expanded; }

private:
  bool isEager;
  std::uint8_t stages = 0;
  std::int64_t nextStage = 0;
  /// A stage takes one part for so many that the search has taken.
  std::int64_t thrift = 1;

  std::int64_t searchWork = 0;
  std::int64_t expansionWork = 0;
  std::size_t expanded = 0;
  std::size_t generated = 0;

  /// A fair sample of the states that were expanded since the last stage.
  std::vector<StateId> recent;
  std::size_t expandedAtStage = 0;
  std::minstd_rand random;
};

} // namespace al2lp::statespace
