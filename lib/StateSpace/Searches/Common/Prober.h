#pragma once

#include "StateSpace/Heuristics/LowerBound.h"
#include "StateSpace/Searches/Search.h"

namespace al2lp::statespace {

/// Looks for a plan that meets a lower bound, and reports what it finds. A probe is a beam search
/// among the states that the heuristic allows within that bound, and each is wider than the last.
///
/// Where the heuristic is almost exact, A* has a plateau of such states, and may lose itself below
/// one early mistake. The beam keeps the paths that have had the fewest moves to choose from, and
/// so have left the most open, as Warnsdorff's rule does for a knight's tour.
class Prober {
public:
  Prober(const SearchContext &context, LowerBound &heuristic, bool isByCost)
      : context(context), heuristic(heuristic), isByCost(isByCost) {}

  /// Spends about `effort`, unless the heuristic is far from exact. The bound is on the steps or,
  /// if it goes by cost, on what they cost.
  void probe(std::int64_t bound, std::int64_t effort);

private:
  SearchContext context;
  LowerBound &heuristic;
  bool isByCost;
  /// The highest that the initial state has had.
  std::int64_t firstEstimate = 0;
  std::optional<std::int64_t> lastBound;
  /// It is 0 once there is no more to find within the last bound.
  std::size_t width = 0;
  std::int64_t credit = 0;
};

} // namespace al2lp::statespace
