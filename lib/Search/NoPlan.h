#pragma once

#include "Replay/Problem.h"
#include "Solver/Solver.h"

namespace al2lp {

/// About how often a search calls its work hook in a second.
inline constexpr std::size_t workPerSecond = 300'000;

/// What is known of a problem that has no plan: none at all, or none of the lengths that `passes`
/// allows.
struct Failure {
  const Problem *problem;
  PassOptions passes;
  Status status;
  /// What the search for a plan took, in calls of its work hook.
  std::size_t work = 0;
};

/// The outcome of a failure, without its causes.
Outcome briefOutcome(const Failure &failure);

/// Tries for a short while to prove that a limit hides no plan, and names the sentences to blame.
/// Its effort is counted in work, so it gives the same outcome on any machine.
Outcome explainedOutcome(Failure failure, const WorkHook &isWanted);

/// The sentences to blame for a failure, with the words that introduce them. Nothing if there are
/// none.
std::optional<Finding> culpritsOf(const Failure &failure, const WorkHook &isWanted);

/// Appends what `culpritsOf` has found.
void addCulprits(Finding &finding, std::optional<Finding> culprits);

} // namespace al2lp
