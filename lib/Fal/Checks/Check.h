#pragma once

#include "Fal/Checks/Resolver.h"

namespace al2lp::fal {

/// Resolves and checks each statement, and settles its section.
void checkStatements(Tree &tree, const Declarations &declarations, Resolver &resolver,
                     Diagnostics &diagnostics);

} // namespace al2lp::fal
