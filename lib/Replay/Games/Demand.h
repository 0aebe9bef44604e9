#pragma once

#include "IR/Predicates.h"

#include <unordered_map>

namespace al2lp {

/// For each predicate with a rule that is not a fact, the relation that it helps to derive.
using Owners = std::unordered_map<Predicate, Predicate>;

/// Rewrites a game so that a grounder evaluates it as its author expected a prover to: each body
/// from left to right, and a `large` relation only for the arguments that it is asked about. The
/// atoms of the game's keywords stay the same.
Owners evaluateOnDemand(Program &game, const PredicateSet &large);

} // namespace al2lp
