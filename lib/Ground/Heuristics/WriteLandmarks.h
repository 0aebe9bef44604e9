#pragma once

#include "Ground/Ledger.h"
#include "Ground/Task/Exclusions.h"

namespace al2lp::ground {

/// The operators that have an effect on a variable, in order.
std::vector<OperatorIndex> writersOf(const Task &task, const MutexGroup &variable);

/// A lower bound on how many of a variable's writers every plan has. It follows the variable's
/// value exactly, and the rest of the state by relaxed reachability.
int fewestWrites(const Task &task, const Exclusions &exclusions, Simulator &simulator,
                 const MutexGroup &variable, Budget &budget);

} // namespace al2lp::ground
