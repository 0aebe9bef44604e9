#pragma once

#include "Ground/Ledger.h"
#include "Ground/Task/Samples.h"
#include "Ground/Task/Transition.h"

namespace al2lp::ground {

/// A relaxed exists-step: it walks through all operators in a fixed order, and may take or skip
/// each. Whatever it takes is a real play, and every play fits in enough such steps.
///
/// There is no result if there is an idle step, or if it would be too large.
std::optional<Transition> existsStepOf(Task &task, Ledger &ledger);

/// Whether states offer many actions, of which two mostly lead to the same state in either order.
bool existsStepMayPay(const Task &task, const std::vector<States> &samples);

} // namespace al2lp::ground
