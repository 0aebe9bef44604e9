#pragma once

#include "Step/Task/Samples.h"
#include "Step/Task/Transition.h"

namespace al2lp::step {

/// A transition that walks through all actions in a fixed order, and may take or skip each.
/// Whatever it takes is a real play, and every play fits in enough sweeps.
///
/// There is no result if there is an idle step, or if the sweep would be too large.
std::optional<Transition> sweepOf(Task &task);

/// Whether states offer many actions, of which two mostly lead to the same state in either order.
bool sweepsMayPay(const Task &task, const std::vector<States> &samples);

} // namespace al2lp::step
