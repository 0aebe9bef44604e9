#pragma once

#include "Step/Tokens.h"

namespace al2lp::step {

/// One share of the work that is left: how far a variable, or all tokens of a family, must move.
struct Errand {
  /// The variable or, as its atoms, the family.
  Group subject;
  bool isFamily = false;
  /// For each value, or for a token on each atom: the steps that it needs.
  std::vector<int> distances = {};
  /// Every plan has `writes` of the actions `writers`, which no other errand counts.
  std::vector<ActionIndex> writers = {};
  int writes = 0;
  int initial = 0;
};

/// Errands of which one step provably shortens at most one, by one. Their sum is a lower bound
/// on the steps that are left.
struct Workload {
  std::vector<Errand> errands;
  /// Whether each is a variable whose writers touch no other.
  bool hasOwnWriters = false;
  int initial = 0;
};

Workload findWorkload(Task &task, std::span<const TokenFamily> families,
                      const std::vector<States> &samples);

/// One unit of an errand: whether it is open before a step, and after.
struct Unit {
  Signal before;
  Signal after;
};

/// The units of an errand over a step that leads to the state `next`. For a family they speak of
/// the token that moves, and are closed otherwise.
std::vector<Unit> unitsOf(Circuit &circuit, const Errand &errand, const Signals &next);

} // namespace al2lp::step
