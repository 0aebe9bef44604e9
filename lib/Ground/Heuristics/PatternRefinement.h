#pragma once

#include "Ground/Heuristics/Abstraction.h"

#include <random>

namespace al2lp::ground {

/// Grows a pattern by counterexamples. It follows a cheapest abstract plan from `start` in the
/// factored task, and adds a variable on which that fails, for as long as `mostEdges` allows.
/// Returns the abstraction of each pattern on the way that raised the distance of `start`.
std::vector<Abstraction> refinePattern(Abstractor &abstractor, VariableIndex seed,
                                       const Valuation &start, const TransitionCosts &costs,
                                       std::size_t mostEdges, std::mt19937 &random, Budget &budget);

} // namespace al2lp::ground
