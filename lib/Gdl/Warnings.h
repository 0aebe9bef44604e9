#pragma once

#include "Analysis/DependencyGraph.h"
#include "Analysis/Domains.h"
#include "Gdl/Game.h"
#include "Support/Diagnostics.h"

namespace al2lp::gdl {

/// Points out what is probably a mistake in a valid game.
void warnOfMistakes(const Game &game, const DependencyGraph &graph, const Domains &domains,
                    Diagnostics &diagnostics);

} // namespace al2lp::gdl
