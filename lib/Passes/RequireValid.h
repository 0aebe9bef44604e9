#pragma once

#include "IR/Verifier.h"

namespace al2lp {

/// Throws an `InternalError` that says `when` the violation arose, if there is one.
void requireValid(const std::optional<Violation> &violation, std::string_view when);

} // namespace al2lp
