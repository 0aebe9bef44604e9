#pragma once

#include "Analysis/Domains.h"

#include <set>

namespace al2lp::gdl {

inline constexpr int fullScore = 100;

/// The roles of a lowered game, in the order of the source.
std::vector<Term> rolesOf(const Program &game);

/// The roles whose scores the goal rules of a lowered game ask for.
std::set<Term> rolesThatCount(const Program &game);

/// The integers that a lowered game's `goal` may give, lowest first. A play may reach fewer.
std::vector<int> possibleScores(const Program &game);
std::vector<int> possibleScores(const Domains &domains);

} // namespace al2lp::gdl
