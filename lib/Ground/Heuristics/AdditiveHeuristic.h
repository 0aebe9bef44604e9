#pragma once

#include "Ground/Heuristics/ProjectionHeuristic.h"

namespace al2lp::ground {

/// Projection heuristics of which one step provably shortens at most one, by one. Their sum is a
/// lower bound on the steps that are left, also under axioms and conditional effects.
struct AdditiveHeuristic {
  std::vector<ProjectionHeuristic> parts;
  /// Whether each is a variable whose writers touch no other.
  bool hasOwnWriters = false;
  int initial = 0;
};

AdditiveHeuristic findAdditiveHeuristic(Task &task, std::span<const TokenFamily> families,
                                        const std::vector<States> &samples, Ledger &ledger);

} // namespace al2lp::ground
