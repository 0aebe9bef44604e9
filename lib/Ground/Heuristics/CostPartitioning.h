#pragma once

#include "Ground/Heuristics/Abstraction.h"

#include <random>

namespace al2lp::ground {

/// Saturated cost partitioning. Each abstraction in turn takes as much of each cost as its
/// distances need, and leaves the rest to the later ones. So the sum of their pattern databases is
/// admissible, also under axioms and conditional effects.
class CostPartitioner {
public:
  /// The costs must outlive it.
  explicit CostPartitioner(const TransitionCosts &costs) : costs(costs), surplus(costs) {}

  [[nodiscard]] bool has(const AbstractVariables &pattern) const;
  /// It does nothing if the pattern is already there.
  void add(Abstraction abstraction, Budget &budget);
  /// Forgets the abstractions whose patterns fail a test.
  void keepOnly(const std::function<bool(const AbstractVariables &)> &isWanted);
  /// Of all its abstractions.
  [[nodiscard]] std::size_t size() const;

  /// Shares out `remaining` in an order that suits `state`: first come those that give it most for
  /// what they take from the others. An abstraction that adds nothing for any of the samples is
  /// left out, and so is one that the budget does not reach.
  TableSum partition(const Valuation &state, std::span<const Valuation> samples,
                     TransitionCosts &remaining, std::mt19937 &random, Budget &budget) const;

private:
  struct Part {
    Abstraction abstraction;
    /// Under the whole costs.
    Table distances;
    std::vector<std::int64_t> needs;
  };

  [[nodiscard]] std::vector<const Part *> orderFor(const Valuation &state, std::mt19937 &random,
                                                   Budget &budget) const;

  const TransitionCosts &costs;
  std::vector<Part> parts;
  /// What would be left of each cost if every part had all that it needs.
  TransitionCosts surplus;
};

} // namespace al2lp::ground
