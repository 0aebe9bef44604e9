#pragma once

#include "Ground/Heuristics/Projection.h"
#include "Ground/Invariants/Tokens.h"

namespace al2lp::ground {

/// From a state in which `condition` holds, the goal takes at least `distance` steps.
struct DistanceBound {
  Signal condition;
  /// `unreachable` for a dead state.
  int distance;
};

/// What pattern databases say of the steps to the goal. It holds under axioms and conditional
/// effects too.
struct Distances {
  std::vector<DistanceBound> bounds;
  int initial = 0;
};

/// From one or two tokens of a family at a time, with and without whoever moves them.
Distances tokenDistances(Task &task, std::span<const TokenFamily> families, Ledger &ledger);

} // namespace al2lp::ground
