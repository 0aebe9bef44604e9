#pragma once

#include "Search/Portfolio.h"
#include "Search/Scoreboard.h"
#include "Search/Targets.h"

namespace al2lp {

/// What can be claimed of a search that has not failed: which plans are proved best and, if it fell
/// short, how far it got. `reason` says why it was stopped, if it was.
Outcome concluded(Scoreboard::Standing standing, const Targets &targets,
                  const SolveOptions &options, std::string_view reason);

} // namespace al2lp
