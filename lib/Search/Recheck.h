#pragma once

#include "Replay/Problem.h"
#include "Search/Trial.h"

/// Short searches that test what an external solver has said, since its options may have hidden
/// plans from it. Their effort is counted in work, so they end the same way on any machine.
namespace al2lp {

using Recheck = Trial::Result;

/// Looks for any plan that `options` allow.
Recheck recheckNoPlan(const Problem &problem, const PassOptions &options);

/// Looks for a plan of fewer steps than `run`, which has some.
Recheck recheckLength(const Problem &problem, const PassOptions &options, const Run &run);

/// Looks for a cheaper plan than `run`, among those that `options` compare it with.
Recheck recheckCost(const Problem &problem, const PassOptions &options, const Run &run);

} // namespace al2lp
