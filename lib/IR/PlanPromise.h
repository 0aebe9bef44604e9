#pragma once

#include <cstdint>

namespace al2lp {

/// Which plans `-O2` must keep.
enum class PlanPromise : std::uint8_t {
  /// The first models are exactly the shortest plans.
  Shortest,
  /// The first models are shortest plans, though perhaps not all of them.
  OneShortest,
  /// Every model is a plan, and there is a model if there is a plan.
  Any,
  /// The optimal models are the cheapest plans of up to some number of steps.
  Cheapest,
  /// Exactly the plans of `-O0`, at every length.
  Every,
};

} // namespace al2lp
