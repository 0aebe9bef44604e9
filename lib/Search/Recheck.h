#pragma once

#include "Replay/Problem.h"

/// Short searches that test what an external solver has said, since its options may have hidden
/// plans from it. Their effort is counted in work, so they end the same way on any machine.
namespace al2lp {

/// What came of a search for a plan that the solver says does not exist.
enum class Recheck : std::uint8_t {
  /// There is none of the lengths in question.
  Confirmed,
  /// There is none of any length.
  Impossible,
  Refuted,
  OutOfWork,
};

/// Looks for any plan that `options` allow.
Recheck recheckNoPlan(const Problem &problem, const PassOptions &options);

/// Looks for a plan of fewer steps than `run`, which has some.
Recheck recheckLength(const Problem &problem, const PassOptions &options, const Run &run);

/// Looks for a cheaper plan of the same length as `run`, which has a cost.
Recheck recheckCost(const Problem &problem, const PassOptions &options, const Run &run);

} // namespace al2lp
