#pragma once

#include "Ground/Ledger.h"
#include "Ground/Task/Task.h"

namespace al2lp::ground {

/// The actions that one step takes, by their places in `Task::actions`.
using JointMove = std::vector<std::size_t>;

/// All that a step of a transition system may do in a reachable state, if that is not far more than
/// its actions. With several roles it looks for a variable that says whose turn it is, and adds
/// that to the mutex groups. Concurrent actions are not for it.
std::optional<std::vector<JointMove>> jointMovesOf(Task &system, Ledger &ledger);

} // namespace al2lp::ground
