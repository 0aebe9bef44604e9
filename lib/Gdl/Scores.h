#pragma once

#include "Analysis/Domains.h"

#include <set>

namespace al2lp::gdl {

inline constexpr int fullScore = 100;

/// The 32-bit integer that a term spells, as `50`, `050`, `+50` and `50.0` do.
std::optional<int> valueOfScore(Term term);

/// The shapes that may stand as the score of a lowered game's `goal`, all of them and in order.
std::vector<Term> termsOfScores(const Program &game, const Domains &domains);

} // namespace al2lp::gdl
