#pragma once

#include "IR/Program.h"

#include <functional>
#include <set>
#include <unordered_map>
#include <unordered_set>

/// Sorts a program's predicates into sets.
namespace al2lp {

using PredicateSet = std::unordered_set<Predicate>;
using PredicateLinks = std::unordered_map<Predicate, std::vector<Predicate>>;

/// `starts`, and all that links lead to from them.
PredicateSet closureOf(std::vector<Predicate> starts, const PredicateLinks &links);

PredicateSet headsWhere(const Program &program, const std::function<bool(const Rule &)> &counts);
PredicateSet headsIn(const Program &program, std::initializer_list<Section> sections);

/// The predicates whose atoms belong to a state: those declared so, functions that are not static,
/// `does` and `acting`, the heads of rules that are not static, and whatever depends on those.
PredicateSet timedPredicates(const Program &program);

/// The predicates that only transitions use: their heads have no prime.
PredicateSet transitionPredicates(const Program &program);

/// The timed predicates that have an initial rule or a primed head, and the fluents.
PredicateSet inheritedPredicates(const Program &program);

/// What the way into a state touches, and all that this depends on within the state. Where two
/// states agree on it, a run can go from the state before one to the state after the other.
PredicateSet settledPredicates(const Program &program);

/// For a loop whose order shows in the output.
std::set<Predicate> inOrder(const PredicateSet &predicates);

bool readsAny(const Rule &rule, const PredicateSet &predicates);

} // namespace al2lp
