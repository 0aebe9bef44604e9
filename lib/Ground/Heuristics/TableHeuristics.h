#pragma once

#include "Ground/Heuristics/CostPartitioning.h"
#include "Ground/Heuristics/Potentials.h"

namespace al2lp::ground {

/// A few sums of tables, of which the highest counts: potentials, and pattern databases under
/// saturated cost partitioning. They are improved in stages, for states that a search has met.
///
/// Each is admissible, also under axioms and conditional effects, in any state that satisfies the
/// task's mutex groups and only leads to such states.
class TableHeuristics {
public:
  static constexpr std::size_t mostSums = 15;

  /// The task must outlive it. Unless costs count, each step costs 1. None may be negative.
  TableHeuristics(const Task &source, Signal goal, bool countsCosts);

  /// Takes about `effort` wires of work, and allocates at most 12 bytes for each.
  void improve(std::span<const Valuation> samples, std::int64_t effort, Ledger &ledger);

  [[nodiscard]] const std::vector<TableSum> &sums() const { return chosen; }
  /// The least cost that a sum of so many parts proves.
  [[nodiscard]] std::int64_t costOf(std::int64_t parts) const {
    if (parts == infiniteCost)
      return parts;
    return (std::max<std::int64_t>(parts, 0) + partsOfAUnit - 1) / partsOfAUnit * unit;
  }
  [[nodiscard]] std::size_t bytes() const;
  /// The factored task and its goal, once the operators have been split exactly.
  [[nodiscard]] std::pair<const FactoredTask *, const FactoredCondition *> exactFactoring() const {
    if (!factoring || !factoring->task.isExact)
      return {};
    return {&factoring->task, &factoring->goal};
  }

private:
  /// All that depends on how the operators were split.
  struct Factoring {
    Factoring(const Task &source, FactoredTask task, FactoredCondition goal, TransitionCosts costs);

    FactoredTask task;
    FactoredCondition goal;
    TransitionCosts costs;
    std::vector<VariableIndex> ofGoal;
    Abstractor abstractor;
    CostPartitioner partitioner;
    Potentials potentials;
  };

  void split(std::int64_t effort, Ledger &ledger);
  void findPatterns(std::span<const Valuation> samples, Budget budget);
  void addPartitions(std::span<const Valuation> samples, Budget budget);
  void addPotentials(std::span<const Valuation> samples, Budget budget);
  void keepBest(std::span<const Valuation> samples, Ledger &ledger);

  const Task &source;
  Signal goal;
  bool countsCosts;
  /// Large costs are rounded down to multiples of this.
  std::int64_t unit = 1;
  std::mt19937 random;
  std::int64_t nextSplit = 0;
  std::optional<Factoring> factoring;
  std::vector<TableSum> chosen;
};

} // namespace al2lp::ground
