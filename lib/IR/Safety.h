#pragma once

#include "IR/Rule.h"

#include <unordered_set>

namespace al2lp {

/// The variables that stand outside all braces.
std::unordered_set<Term> globalVariables(const Rule &rule);

/// A variable that no grounder could bind, if the rule has one. A positive atom binds what stands
/// outside its arithmetic, `Equal` binds its left side, and an aggregate binds its result.
std::optional<Term> unsafeVariable(const Rule &rule);

} // namespace al2lp
