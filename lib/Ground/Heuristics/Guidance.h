#pragma once

#include "Ground/Heuristics/AdditiveHeuristic.h"
#include "Ground/Heuristics/MovePruning.h"
#include "Ground/Heuristics/TokenDistances.h"
#include "IR/PlanPromise.h"

namespace al2lp::ground {

/// What is proved of a task's plans, and spares a solver some search.
struct Guidance {
  Distances distances;
  AdditiveHeuristic additive;
  /// Whether it pays to forbid the steps that change nothing.
  bool mustChange = false;
  std::vector<Succession> forbidden;
  /// Whether some shortest plans have a forbidden succession.
  bool losesShortestPlans = false;
};

/// Finds only what keeps the promise.
Guidance findGuidance(Task &task, const std::vector<States> &samples, PlanPromise promise,
                      Ledger &ledger);

} // namespace al2lp::ground
