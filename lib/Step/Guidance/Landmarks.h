#pragma once

#include "Step/Circuit/Budget.h"
#include "Step/Task/Exclusions.h"

namespace al2lp::step {

/// The actions that have an effect on a variable, in order.
std::vector<ActionIndex> writersOf(const Task &task, const Group &variable);

/// A lower bound on how many of a variable's writers every plan has. It follows the variable's
/// value exactly, and the rest of the state by relaxed reachability.
int fewestWrites(const Task &task, const Exclusions &exclusions, Simulator &simulator,
                 const Group &variable, Budget &budget);

} // namespace al2lp::step
