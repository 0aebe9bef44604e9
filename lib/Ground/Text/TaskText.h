#pragma once

#include "Ground/Task/Task.h"
#include "Support/Diagnostics.h"

#include <string>

/// A task as text. docs/ground-ir.md describes it.
namespace al2lp::ground {

/// It reads back as a task that prints the same, though its atoms and gates may have other numbers.
std::string toText(const Task &task);

/// Whether a file opens with the sentence that names a task's level.
bool opensLikeTask(FileId file, const Sources &sources);

/// The result has passed the verifier.
std::optional<Task> parseTask(FileId file, const Sources &sources, Diagnostics &diagnostics);

} // namespace al2lp::ground
