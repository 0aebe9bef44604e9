#pragma once

#include "Fal/Lowering/Body.h"

namespace al2lp::fal {

/// A superset of the values of each variable.
using Possible = std::unordered_map<Term, ValueSet>;

ValueSet valuesOf(Term term, const Possible &possible);

/// Narrows `possible` by what `part` says of single variables. A variable that has no entry gets
/// one from an atom, but not from a comparison.
void narrow(Possible &possible, const Body::Part &part);

/// Merges equal variables, replaces those that have one value, and works out what is ground, in
/// `body` and in the head of `rule`. Returns nothing if the body can never hold.
std::optional<Possible> simplify(Body &body, Rule &rule);

} // namespace al2lp::fal
