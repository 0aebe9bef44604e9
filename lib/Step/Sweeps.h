#pragma once

#include "Step/Samples.h"
#include "Step/Transition.h"

namespace al2lp::step {

/// A transition that walks through all actions in a fixed order, and may take or skip each.
/// Whatever it takes is a real play, and every play fits in enough sweeps.
///
/// There is no result where that is unlikely to pay: where actions seldom commute, or
/// where the sweep would be too large.
std::optional<Transition> sweepOf(Task &task, const std::vector<States> &samples);

} // namespace al2lp::step
