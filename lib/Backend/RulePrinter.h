#pragma once

#include "Backend/Dialect.h"
#include "IR/Rule.h"

namespace al2lp {

/// One rule in a solver's syntax. Its names must be spelled for a solver already.
std::string printRule(const Rule &rule, Target target);

} // namespace al2lp
