#pragma once

#include "IR/Program.h"

#include <unordered_set>

namespace al2lp {

using PredicateSet = std::unordered_set<Predicate>;

/// The predicates whose atoms belong to a state: those declared so, functions that are not static,
/// `does` and `acting`, the heads of rules that are not static, and whatever depends on those.
PredicateSet timedPredicates(const Program &program);

} // namespace al2lp
