#pragma once

#include "IR/Predicates.h"

namespace al2lp {

/// Static atoms that all hold wherever the given one does.
using Widening = std::function<std::vector<Atom>(const Atom &)>;

/// A body without time that holds wherever the rule can derive its head, in any state. Atoms of the
/// `inexact` predicates are widened, and their negations are left out.
std::vector<Literal> relaxedBody(const Rule &rule, const PredicateSet &inexact,
                                 const Widening &widen);

} // namespace al2lp
