#pragma once

#include "IR/Program.h"
#include "Solver/Solver.h"

/// Proofs that a lowered program has no plan of any length. They use the unoptimised rules, and run
/// until they know or their hook stops them.
namespace al2lp {

enum class Proof : std::uint8_t {
  NoPlan,
  /// The method has found what may be a plan.
  GoalSeen,
  Unknown,
};

using Prover = Proof (*)(const Program &, const WorkHook &);

/// Looks for a goal that no rule can ever derive, whatever the state. It needs no solver.
Proof proveByDomains(const Program &lowered, const WorkHook &onWork);

/// Visits each reachable state once. It suits problems with few states, however long their runs.
Proof proveByExploration(const Program &lowered, const WorkHook &onWork);

/// Induction over loop-free runs. It suits a goal that a few steps' reasoning shows out of reach,
/// however many states there are.
Proof proveByInduction(const Program &lowered, const WorkHook &onWork);

} // namespace al2lp
