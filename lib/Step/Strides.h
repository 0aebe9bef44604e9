#pragma once

#include "IR/NameSupply.h"
#include "Step/Task.h"

namespace al2lp::step {

/// Adds an idle step that waits in a goal state, so that a plan fits every longer length too.
void allowWaitingAtTheGoal(Task &task);

/// Rules that ask for the goal only at lengths that grow geometrically, and at `longest`. Most of
/// a solver's time goes into the last few lengths that are too short, and this skips them.
std::vector<Rule> askInStrides(std::optional<int> longest, NameSupply &names);

} // namespace al2lp::step
