#pragma once

#include "Ground/Ledger.h"
#include "Ground/Task/Task.h"

namespace al2lp::ground {

struct TokenDistance {
  AtomIndex atom;
  int steps;
};

/// Takes each atom of a goal's predicate for a token that is alone on its board, and gives the
/// steps that it needs to turn into one of `goals`. So it follows the pieces of a race, or a
/// counter that is not proved to be a variable.
///
/// A token that has strayed to where no goal can follow is further than any other. Predicates whose
/// tokens all arrive in one step are left out, and so are all past the budget. It is not
/// admissible, as tokens may help each other.
std::vector<TokenDistance> loneTokenDistances(const Task &task, std::span<const AtomIndex> goals,
                                              Budget &budget);

} // namespace al2lp::ground
