#pragma once

#include "Ground/Task/Task.h"
#include "IR/NameSupply.h"

#include <set>

namespace al2lp::ground {

/// Makes the first goal state the last, so that waiting leaves no gap between two actions.
void forbidLeavingTheGoal(Task &task);

/// Adds an idle step that waits in a goal state, so that a plan fits every longer length too.
void allowWaitingAtTheGoal(Task &task);

/// Lengths that grow geometrically, up to `longest`. Most of a solver's time goes into the last few
/// lengths that are too short, and these skip them.
std::set<int> geometricHorizons(std::optional<int> longest);

/// Rules that ask for the goal only at these lengths.
std::vector<Rule> askOnlyAt(const std::set<int> &lengths, NameSupply &names);

} // namespace al2lp::ground
