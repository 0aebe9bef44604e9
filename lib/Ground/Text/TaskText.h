#pragma once

#include "Ground/Task/Task.h"

#include <string>

/// A task as text. docs/ground-ir.md describes it.
namespace al2lp::ground {

/// It reads back as a task that prints the same, though its atoms and gates may have other numbers.
std::string toText(const Task &task);

} // namespace al2lp::ground
