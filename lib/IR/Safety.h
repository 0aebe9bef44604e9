#pragma once

#include "IR/Rule.h"

namespace al2lp {

/// A variable that no grounder could bind, if the rule has one. A positive atom binds what stands
/// outside its arithmetic, `Equal` binds its left side, and an aggregate binds its result.
std::optional<Term> unsafeVariable(const Rule &rule);

} // namespace al2lp
