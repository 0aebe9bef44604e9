#pragma once

#include "Step/Encode.h"
#include "Step/Projection.h"
#include "Step/Workload.h"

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
  /// The actions whose steps count. With none, every step does.
  std::vector<ActionIndex> counted;
  int initial = 0;
};

/// From one or two tokens of a family at a time, with and without whoever moves them.
Distances tokenDistances(Task &task, std::span<const TokenFamily> families);

/// From some of the workload's variables together, if that says more than their sum.
Distances variableDistances(Task &task, const Workload &workload);

/// Forbids the states that are dead, or too far from the goal for the steps that are left.
void encodeDistances(const Distances &distances, std::string_view counter, Encoder &encoder);

} // namespace al2lp::step
