#pragma once

#include "Ground/Ledger.h"
#include "Ground/Task/Task.h"

#include <unordered_set>

namespace al2lp::ground {

/// How a task relates to the rules that it was ground from.
struct Origin {
  /// The atom of the rules that each atom of the task is, by its name.
  std::unordered_map<Term, Term> atoms;
  /// Those of them that have no time.
  std::unordered_set<Term> statics;
  /// False if the grounder made one up.
  bool hasEveryAtom = true;
  /// The size of the rules for one step, in ground literals.
  std::size_t wires = 0;
  /// Whether a positive loop depends on the action, which a solver is slow to handle.
  bool actionsReachALoop = false;
};

struct Grounding {
  Task task;
  Origin origin;
};

/// The transition system of an expanded program that does not speak of the step's number. Where
/// there is none, the ledger says why. `sourceNames` has the predicates that a pass has renamed.
std::optional<Grounding> transitionSystemOf(const Program &expanded,
                                            const std::unordered_map<Name, Name> &sourceNames,
                                            const StepLimits &limits, Ledger &ledger);

} // namespace al2lp::ground
