#pragma once

#include "Ground/Heuristics/StubbornSets.h"
#include "StateSpace/SearchSpace.h"

#include <bitset>

namespace al2lp::statespace {

/// Drops the successors that stubborn sets do not keep, for as long as that pays.
class StubbornPruning {
public:
  StubbornPruning(const SearchSpace &space, const ground::FactoredTask &task,
                  const ground::FactoredCondition &goal);

  /// Takes a batch and its successors, and adds to their work.
  void prune(States batch, Successors &successors);
  /// Whether it has seen enough to tell that it takes more than it saves, given the work of
  /// following one edge.
  [[nodiscard]] bool isFutile(std::int64_t workOfAnEdge) const;

private:
  const Packing &packing;
  ground::StubbornSets sets;
  /// For each operator, the lanes that keep it.
  std::vector<std::bitset<batchSize>> keepers;
  std::int64_t edges = 0;
  std::int64_t keptEdges = 0;
  std::int64_t work = 0;
};

} // namespace al2lp::statespace
