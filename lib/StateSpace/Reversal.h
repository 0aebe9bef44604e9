#pragma once

#include "Ground/Ledger.h"
#include "StateSpace/Packing.h"

namespace al2lp::statespace {

/// Every state in which a condition and all that is known of reachable states hold, in a row. There
/// is no result if they are too many to list.
std::optional<std::vector<Word>> statesWhere(Task &task, const Packing &packing, Signal condition,
                                             ground::Budget &budget);

/// A task over the same variables whose steps lead backwards, with no costs and no objective. Into
/// a reachable state it has just the steps of the original, turned round; it may also have steps
/// into states that are not reachable. The original's `valid` must be true.
std::optional<Task> reversalOf(const Task &task, ground::Budget &budget);

} // namespace al2lp::statespace
