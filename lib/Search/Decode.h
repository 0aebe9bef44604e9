#pragma once

#include "Plan/SolverOutput.h"
#include "Replay/Problem.h"

namespace al2lp {

/// The plans in what an external solver printed for the program that `options` give. Each is
/// replayed first, and one that fails is an error.
std::optional<Outcome> decode(const Problem &problem, const PassOptions &options,
                              const SolverOutput &output, Diagnostics &diagnostics);

} // namespace al2lp
