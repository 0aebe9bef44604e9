#pragma once

#include "Ground/Ledger.h"
#include "Ground/Task/Task.h"

namespace al2lp::ground {

/// Whether every operator changes a variable alike, and by its own value alone.
bool isClock(const Task &task, const MutexGroup &variable);

/// The most steps that a plan can have, if a clock runs out.
std::optional<int> longestPlan(const Task &task, Ledger &ledger);

} // namespace al2lp::ground
