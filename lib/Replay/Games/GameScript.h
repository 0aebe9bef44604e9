#pragma once

#include "Replay/Games/Demand.h"
#include "Replay/Games/NextState.h"
#include "Replay/Unrolling.h"

namespace al2lp::game_script {

/// A game whose states and moves are given to the grounder as facts, and a budget for grounding it.
/// Which relations are too large to derive whole is learnt from going over the budget.
class GameScript {
public:
  explicit GameScript(const Program &game);

  [[nodiscard]] const SolverProgram &script() const { return compiled; }
  /// Both count calls of a work hook.
  [[nodiscard]] std::int64_t staticBudget() const;
  [[nodiscard]] std::int64_t stateBudget() const;
  /// The script to try next, once `stopped` has gone over the budget.
  [[nodiscard]] GameScript improved(Unrolling &stopped) const;

private:
  GameScript(Program stepwise, PredicateSet large, std::int64_t generosity);

  Program stepwise;
  PredicateSet large;
  std::int64_t generosity;
  /// The relation that each of the script's predicates helps to derive, by its stamped arity.
  Owners owners;
  SolverProgram compiled;
};

} // namespace al2lp::game_script
