#pragma once

#include "Ground/Invariants/Tokens.h"
#include "Ground/Ledger.h"

namespace al2lp::ground {

/// How far a variable, or all tokens of a family, must still move. It is one part of an additive
/// heuristic, and counts steps.
struct ProjectionHeuristic {
  /// The variable or, as its atoms, the family.
  MutexGroup subject;
  bool isFamily = false;
  /// For each value, or for a token on each atom: the steps that it needs.
  std::vector<int> distances = {};
  /// The operators with an effect on it, and how many of them every plan is known to have.
  std::vector<OperatorIndex> writers = {};
  int writes = 0;
  int initial = 0;
};

/// One for each family and each variable that the goal may need to move.
std::vector<ProjectionHeuristic>
findProjectionHeuristics(const Task &task, std::span<const TokenFamily> families, Ledger &ledger);

/// One unit of a part: whether it is open before a step, and after.
struct Unit {
  Signal before;
  Signal after;
};

/// The units of a part over a step that leads to the state `next`. For a family they speak of
/// the token that moves, and are closed otherwise.
std::vector<Unit> unitsOf(Circuit &circuit, const ProjectionHeuristic &part, const Signals &next);

} // namespace al2lp::ground
