#pragma once

#include "Step/Encoding/Encoder.h"
#include "Step/Guidance/Projection.h"
#include "Step/Invariants/Tokens.h"

namespace al2lp::step {

/// From a state in which `condition` holds, the goal takes at least `distance` steps.
struct DistanceBound {
  Signal condition;
  /// `unreachable` for a dead state.
  int distance;
};

/// What projections onto part of the state say of the distance to the goal.
struct Distances {
  std::vector<DistanceBound> bounds;
  int initial = 0;
};

/// From one or two tokens of a family at a time, with and without whoever moves them.
Distances tokenDistances(Task &task, std::span<const TokenFamily> families);

/// Forbids the states that are dead, or too far from the goal for the steps that are left.
void encodeDistances(const Distances &distances, Encoder &encoder);

} // namespace al2lp::step
