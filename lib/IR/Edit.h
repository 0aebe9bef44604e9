#pragma once

#include "IR/Program.h"

#include <functional>

namespace al2lp {

/// Keeps the rules whose indices pass the test. Returns whether any went.
bool keepRules(Program &program, const std::function<bool(std::size_t)> &keep);

/// Leaves a body that has the literal already as it is.
void addOnce(std::vector<Literal> &body, const Literal &literal);

} // namespace al2lp
