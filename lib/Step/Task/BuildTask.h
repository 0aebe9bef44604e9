#pragma once

#include "Step/Task/Task.h"

namespace al2lp::step {

/// Grounds one step of an expanded program, and specialises it for each action. There is no
/// result if the program is not of the kind that a task describes, or the step is too large.
std::optional<Task> buildTask(const Program &program);

} // namespace al2lp::step
