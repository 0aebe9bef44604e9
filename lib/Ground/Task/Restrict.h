#pragma once

#include "Ground/Task/Task.h"

namespace al2lp::ground {

/// The task over the kept atoms, in a new circuit that has no unused gate. No signal that is left
/// may depend on another atom; effects on those, and invariants about them, are dropped.
Task restrictedTo(const Task &task, const std::vector<bool> &kept);

} // namespace al2lp::ground
