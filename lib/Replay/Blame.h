#pragma once

#include "IR/Program.h"
#include "Plan/Plan.h"

#include <functional>

namespace al2lp {

/// Whether a variant of a lowered program is certain to fail as the program does.
using StillFails = std::function<bool(const Program &)>;

/// A small set of the sentences that restrict a failing program's solutions, which suffices for
/// it to fail. It is minimal if `stillFails` is exact.
std::vector<Finding::Cause> blame(const Program &lowered, const StillFails &stillFails);

} // namespace al2lp
