#pragma once

#include "Ground/Ledger.h"
#include "Ground/Task/Task.h"

namespace al2lp::ground {

/// A guess about every reachable state.
struct Hypothesis {
  Signal signal;
  /// Whether it is also claimed of a next state that is not valid.
  bool evenIfInvalid = false;
};

/// Which of the hypotheses every step keeps true. They must all hold in the initial state.
std::vector<bool> inductive(Task &task, std::span<const Hypothesis> hypotheses, Ledger &ledger);

/// Whether exactly one of the atoms provably holds in every reachable state of a transition system.
/// That must be so in the initial state.
bool alwaysHasOneValue(Task &system, const MutexGroup &variable, Ledger &ledger);

} // namespace al2lp::ground
