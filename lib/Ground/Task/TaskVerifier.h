#pragma once

#include "Ground/Task/Task.h"

#include <string>

namespace al2lp::ground {

/// The first rule of form that a task breaks, if any. What it says is proved is taken on trust,
/// except in the initial state.
std::optional<std::string> verify(const Task &task);

} // namespace al2lp::ground
