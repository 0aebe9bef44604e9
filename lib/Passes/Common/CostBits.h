#pragma once

#include "Passes/Pass.h"

#include <algorithm>
#include <cmath>

namespace al2lp {

/// A solver can be trusted with a cost of this many bits.
inline constexpr int wordBits = 30;

/// How many bits it takes to add up `perState` over the longest plan.
inline int bitsOfTotal(std::int64_t perState, const Program &program, const PassOptions &options) {
  const int steps = program.policy == ActionPolicy::Timeless
                        ? 0
                        : options.horizon.value_or(options.maxSteps.value_or(stepLimit));
  return std::ilogb(std::max(1.0, std::abs(static_cast<double>(perState))) * (steps + 1)) + 1;
}

} // namespace al2lp
