#pragma once

#include "Fal/Tree/Tree.h"
#include "Support/Diagnostics.h"

namespace al2lp::fal {

/// A term or a set may be this many operators and calls deep.
inline constexpr int termDepthLimit = 1000;

/// Adds the sentences of a file to `tree`.
void parse(FileId file, const Sources &sources, Tree &tree, Diagnostics &diagnostics);

} // namespace al2lp::fal
