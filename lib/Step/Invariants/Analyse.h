#pragma once

#include "Step/Invariants/Tokens.h"

namespace al2lp::step {

/// What later analyses build on.
struct Findings {
  std::vector<States> samples;
  std::vector<TokenFamily> families;
};

/// Proves a task's invariants, and simplifies it by them. Every plan stays.
Findings analyse(Task &task);

/// Whether the invariants provably rule out every goal state.
bool isGoalImpossible(Task &task);

} // namespace al2lp::step
