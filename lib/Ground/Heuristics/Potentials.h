#pragma once

#include "Ground/Heuristics/Simplex.h"
#include "Ground/Heuristics/Tables.h"

namespace al2lp::ground {

/// Potential heuristics: each fact has a number, and a state is estimated at the sum for its facts.
/// A linear program chooses numbers such that no goal state is above zero, and no transition lowers
/// the sum by more than it costs. That finds the Manhattan distance of tiles, the colouring of a
/// board and the pagoda functions of solitaire.
///
/// They are admissible under axioms and conditional effects, as all bounds of a factored task are.
class Potentials {
public:
  /// The task must outlive it. No cost is negative.
  Potentials(const FactoredTask &task, const FactoredCondition &goal, const TransitionCosts &costs);

  /// How many entries the tableau has, which the first call of `optimiseFor` allocates.
  [[nodiscard]] std::size_t tableauSize() const { return unknowns * constraints.size(); }

  /// Potentials that are highest in `state` and, among those, in the `others` on average. It takes
  /// what they use out of `remaining`, which must be the costs. Rounding may leave no table.
  TableSum optimiseFor(const Valuation &state, std::span<const Valuation> others,
                       TransitionCosts &remaining, Budget &budget);

private:
  [[nodiscard]] std::size_t unknownOf(VariableIndex variable, Value value) const {
    return firstFact[variable] + value;
  }
  void constrainFacts(const TransitionCosts &costs);
  /// Terms that are at least what a relation takes from the potential.
  Simplex::Terms dropOf(const Relation &relation);
  [[nodiscard]] TableSum rounded(std::span<const double> solution, double factor) const;
  bool charge(const TableSum &sum, TransitionCosts &remaining) const;

  const FactoredTask &task;
  std::vector<std::size_t> firstFact;
  /// By the unknown of a fact: whether some goal state may have it.
  std::vector<bool> isOfGoal;
  std::size_t unknowns = 0;
  std::vector<Simplex::Constraint> constraints;
  std::optional<Simplex> simplex;
};

} // namespace al2lp::ground
