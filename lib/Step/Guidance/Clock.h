#pragma once

#include "Step/Task/Task.h"

namespace al2lp::step {

/// Whether every action changes a variable alike, and by its own value alone.
bool isClock(const Task &task, const Group &variable);

/// The most steps that a plan can have, if a clock runs out.
std::optional<int> longestPlan(const Task &task);

} // namespace al2lp::step
