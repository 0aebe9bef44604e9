#pragma once

#include "Ground/Passes/TaskPass.h"

/// What the passes that make operators share.
namespace al2lp::ground {

/// The choices that are true in one step.
using Choosing = Signals;

/// Why no list of steps could stand for a transition system, if that is so.
std::optional<std::string_view> obstacleToOperators(const Task &system);

/// Makes an operator of each of the steps, which must be all that the system can take. Returns
/// whether the budget was enough.
bool replaceStepByOperators(Task &system, std::span<const Choosing> steps, TaskContext &context);

} // namespace al2lp::ground
