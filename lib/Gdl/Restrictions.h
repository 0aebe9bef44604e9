#pragma once

#include "Analysis/DependencyGraph.h"
#include "Analysis/Domains.h"
#include "Gdl/Game.h"
#include "Support/Diagnostics.h"

/// What GDL asks of a game's rules taken together.
namespace al2lp::gdl {

/// `init` depends on nothing timed, and `legal`, `terminal` and `goal` not on `does`.
void checkDependencies(const Game &game, const DependencyGraph &graph, Diagnostics &diagnostics);

/// Each argument of a recursive literal is ground, an argument of the head, or bound off the cycle.
void checkRecursion(const Game &game, const DependencyGraph &graph, Diagnostics &diagnostics);

/// No `next` rule builds ever deeper terms.
void checkGrowth(const Game &game, const DependencyGraph &graph, const Domains &domains,
                 Diagnostics &diagnostics);

/// Rules that wrap what others derive stay within the limit on the depth of a term.
void checkDepth(const Game &game, const DependencyGraph &graph, Diagnostics &diagnostics);

/// No cycle through a negation has atoms that unify all the way round.
void checkStratification(const Game &game, const DependencyGraph &graph, Diagnostics &diagnostics);

/// What `goal` gives as a score is a number.
void checkScores(const Game &game, const DependencyGraph &graph, const Domains &domains,
                 Diagnostics &diagnostics);

} // namespace al2lp::gdl
