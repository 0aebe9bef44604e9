#pragma once

#include "Fal/Checks/Resolver.h"

namespace al2lp::fal {

/// Fills `declarations`, which `resolver` reads. Each override is `name=value`, for a `#const`.
void declare(Tree &tree, std::span<const std::string> overrides, Declarations &declarations,
             Resolver &resolver, Diagnostics &diagnostics);

} // namespace al2lp::fal
