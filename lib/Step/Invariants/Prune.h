#pragma once

#include "Step/Task/Task.h"

namespace al2lp::step {

/// Whether an atom stays because another of its name does.
enum class Spare : std::uint8_t { Nothing, LikeAtoms };

/// Removes the atoms that never change, the actions that never apply, and the atoms on which no
/// precondition, constraint or goal depends. Every plan stays.
void prune(Task &task, Spare spare);

/// Removes the actions that change nothing. No shortest plan has one.
void dropIdleActions(Task &task);

/// Keeps one of each set of actions that have the same precondition and effects. Returns whether
/// any went.
bool dropTwinActions(Task &task);

} // namespace al2lp::step
