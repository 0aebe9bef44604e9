#pragma once

#include "Fal/Tree/Tree.h"
#include "Support/Diagnostics.h"

namespace al2lp::fal {

/// Adds the sentences of a file to `tree`.
void parse(FileId file, const Sources &sources, Tree &tree, Diagnostics &diagnostics);

} // namespace al2lp::fal
