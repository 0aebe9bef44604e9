#pragma once

#include "IR/Rule.h"

#include <unordered_map>

namespace al2lp {

/// Maps variables, or any other terms without arguments, to terms.
using Substitution = std::unordered_map<Term, Term>;

/// Replaces all keys at once; what they are replaced by is left as it is.
Term substitute(Term term, const Substitution &substitution);
void substitute(Rule &rule, const Substitution &substitution);

/// The most general unifier of two terms that share their variables. An operation is taken to
/// match anything and binds nothing, so with operations the result may be too general.
std::optional<Substitution> unify(Term left, Term right);

} // namespace al2lp
