#pragma once

#include "Ground/Task/Task.h"

namespace al2lp::ground {

/// For each variable, another that is read together with it as a row is with a column: the circuit
/// has a conjunction for most pairs of their values. It is only advice.
std::vector<std::optional<std::size_t>> pairCoordinates(const Task &task);

} // namespace al2lp::ground
