#pragma once

#include "Engine/Engine.h"
#include "Ground/Task/Task.h"

namespace al2lp::proof {

/// Reports how many steps are enough for a plan that is cheaper than the best so far, which tells
/// the ASP engine when to stop. Or else it proves that costs fall for ever.
engine::Verdict boundCheapestLength(const ground::Task &task, engine::Supervisor &supervisor);

} // namespace al2lp::proof
