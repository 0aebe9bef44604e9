#pragma once

#include "Ground/Passes/TaskPass.h"

namespace al2lp::ground {

/// The passes that prove facts about the system. Every goal and every score can share the result.
std::span<const TaskPass> systemPasses();
/// For state-space search: makes operators where the system's passes do not, and repeats those.
std::span<const TaskPass> searchPasses();
/// The passes that follow those. Most prune the task for one goal.
std::span<const TaskPass> requestPasses();

} // namespace al2lp::ground
