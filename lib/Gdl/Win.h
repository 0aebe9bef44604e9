#pragma once

#include "Analysis/Domains.h"
#include "Gdl/Game.h"
#include "Gdl/Lower.h"

namespace al2lp::gdl {

/// Adds the goal rules that ask for a winning score. It fails if the aim names no role of the game.
bool addWin(Game &game, const Aim &aim, const Domains &domains, Diagnostics &diagnostics);

} // namespace al2lp::gdl
