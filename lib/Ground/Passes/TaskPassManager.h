#pragma once

#include "Ground/Passes/TaskPipeline.h"
#include "Support/PassReport.h"

namespace al2lp::ground {

/// The first pass of that name in the pipeline, or null.
const TaskPass *findTaskPass(std::string_view name);

/// Those of `passes` that run at an optimisation level, and preserve what is needed.
std::vector<TaskPass> allowedPasses(std::span<const TaskPass> passes, Preserved needed,
                                    int level = 2);

using TaskObserver = std::function<void(const PassReport &, const Task &)>;

/// Runs passes in order, and verifies each result. A faulty result is an `InternalError` that names
/// the pass. Returns the passes that changed the task.
std::vector<TaskPass> runTaskPasses(std::span<const TaskPass> passes, Task &task,
                                    TaskContext &context, const TaskObserver &observer = {});

} // namespace al2lp::ground
