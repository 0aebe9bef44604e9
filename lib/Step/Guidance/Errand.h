#pragma once

#include "Step/Invariants/Tokens.h"

namespace al2lp::step {

/// One share of the work that is left: how far a variable, or all tokens of a family, must move.
struct Errand {
  /// The variable or, as its atoms, the family.
  Group subject;
  bool isFamily = false;
  /// For each value, or for a token on each atom: the steps that it needs.
  std::vector<int> distances = {};
  /// The actions with an effect on it, and how many of them every plan is known to have.
  std::vector<ActionIndex> writers = {};
  int writes = 0;
  int initial = 0;
};

/// An errand for each family and each variable that the goal may need to move.
std::vector<Errand> findErrands(const Task &task, std::span<const TokenFamily> families);

/// One unit of an errand: whether it is open before a step, and after.
struct Unit {
  Signal before;
  Signal after;
};

/// The units of an errand over a step that leads to the state `next`. For a family they speak of
/// the token that moves, and are closed otherwise.
std::vector<Unit> unitsOf(Circuit &circuit, const Errand &errand, const Signals &next);

} // namespace al2lp::step
