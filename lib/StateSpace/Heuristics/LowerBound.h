#pragma once

#include "Ground/Heuristics/LandmarkCut.h"
#include "Ground/Heuristics/TableHeuristics.h"
#include "StateSpace/Heuristics/TableLookup.h"
#include "StateSpace/Memory.h"
#include "StateSpace/SearchSpace.h"

namespace al2lp::statespace {

/// An admissible estimate of the steps or the cost from a state to the goal or, in a game, to the
/// top score. It knows nothing at first, and is improved in stages. A dead end gets `infiniteCost`.
class LowerBound {
public:
  /// It holds for representatives too, if the space has already looked for its symmetries.
  LowerBound(const SearchSpace &space, bool countsCosts, engine::Supervisor &supervisor);

  /// What a search has measured of itself.
  struct Pace {
    std::int64_t workOfAnExpansion;
    double successorsOfAState;
  };
  /// Spends about `effort` on better estimates for states like the samples. Returns the share of
  /// them whose estimate has risen. If memory is short, nothing changes.
  double improve(States samples, std::int64_t effort, Pace pace);

  /// By the tables alone. Both add what they take to `work`.
  std::int64_t quickly(const Word *state, std::int64_t &work) const {
    work += workOfALookup;
    const std::int64_t parts = lookup.highestIn(state);
    return parts == ground::infiniteCost ? parts : tables.costOf(parts);
  }
  [[nodiscard]] std::int64_t workOfQuickly() const { return workOfALookup; }
  /// By LM-cut too, where that saves more than it takes.
  std::int64_t thoroughly(const Word *state, std::int64_t &work);
  [[nodiscard]] auto exactFactoring() const { return tables.exactFactoring(); }
  [[nodiscard]] bool isThoroughSlower() const { return usesLandmarkCut; }

private:
  [[nodiscard]] std::vector<std::int64_t> estimatesOf(States samples) const;
  void prepareLandmarkCut(std::int64_t effort);
  std::int64_t cutLandmarks(const Word *state, std::int64_t &work);
  bool doesLandmarkCutPay(States samples, std::int64_t effort, Pace pace);

  const Packing &packing;
  engine::Supervisor &supervisor;
  MemoryAccount memory;
  ground::Ledger ledger;
  Task task;
  Signal goal;
  ground::TableHeuristics tables;
  TableLookup lookup;
  std::int64_t workOfALookup = 0;

  std::vector<std::int64_t> operatorCosts;
  std::optional<ground::LandmarkCut> landmarkCut;
  bool usesLandmarkCut = false;
  std::vector<ground::Relaxation::NodeId> factNodes;
  std::vector<ground::Relaxation::NodeId> holding;
};

} // namespace al2lp::statespace
