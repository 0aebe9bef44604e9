#pragma once

#include "Ground/Task/Task.h"

namespace al2lp::statespace {

/// Moves what `valid` asks of the next state into each operator's precondition, and makes `valid`
/// true. Returns the part of it that was too large to move. Even so, every operator then leaves
/// each variable one value, so that its result can be packed and tested against that part.
ground::Signal foldValidity(ground::Task &task);

} // namespace al2lp::statespace
