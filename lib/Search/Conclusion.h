#pragma once

#include "Search/Portfolio.h"
#include "Search/Scoreboard.h"
#include "Search/Targets.h"

namespace al2lp {

/// Whether it is proved that no play scores more, if the targets from `firstImpossible` on are out
/// of reach.
bool isBestScore(int score, const Targets &targets, std::size_t firstImpossible);

/// What can be claimed of a search that has not failed: which plans are proved best and, if it fell
/// short, how far it got and what to try. `reason` says why it was stopped, if it was.
Outcome concluded(Scoreboard::Standing standing, const Problem &problem, const Targets &targets,
                  const SolveOptions &options, std::string_view reason);

} // namespace al2lp
