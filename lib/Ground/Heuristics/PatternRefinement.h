#pragma once

#include "Ground/Heuristics/Abstraction.h"

#include <random>

namespace al2lp::ground {

/// How a pattern may grow.
struct Growth {
  std::size_t mostEdges;
  /// Whether it takes one value at a time, and not all of a variable. That suits variables of which
  /// few values matter, such as what a block stands on.
  bool isByValue;
};

/// Grows a pattern by counterexamples. It follows a cheapest abstract plan from `start` in the
/// factored task, and learns to tell apart a value on which that fails, for as long as there is
/// room. Returns the abstraction of each pattern on the way that raised the distance of `start`.
std::vector<Abstraction> refinePattern(Abstractor &abstractor, VariableIndex seed,
                                       const Valuation &start, const TransitionCosts &costs,
                                       Growth growth, std::mt19937 &random, Budget &budget);

} // namespace al2lp::ground
