#pragma once

#include "Replay/Problem.h"
#include "Solver/Work.h"

namespace al2lp {

/// What is known of a problem that has no plan: none at all, or none of the lengths that `passes`
/// allows.
struct Failure {
  const Problem *problem;
  PassOptions passes;
  Status status;
  /// What the search for a plan took.
  std::int64_t work = 0;
};

/// The outcome of a failure, without its causes.
Outcome briefOutcome(const Failure &failure);

/// Tries for a short while to prove that a limit hides no plan, and names the sentences to blame.
/// Its effort is counted in work, so it gives the same outcome on any machine.
Outcome explainedOutcome(Failure failure, const WorkHook &onWork);

} // namespace al2lp
