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
  /// It holds for representatives too, if the space has already looked for its symmetries. If it is
  /// eager, it uses LM-cut whether or not that pays.
  LowerBound(const SearchSpace &space, bool countsCosts, bool isEager,
             engine::Supervisor &supervisor);

  /// What a search has measured of itself.
  struct Pace {
    double workOfAnExpansion;
    double successorsOfAState;
  };
  /// Spends about `effort` on better estimates for states like the samples. Returns the share of
  /// them whose estimate has risen. If memory is short, nothing changes.
  double improve(States samples, std::int64_t effort, Pace pace);

  /// By the tables, for each of any number of states. The result lasts until the next call. It adds
  /// what it takes to `work`.
  std::span<const std::int64_t> lookUp(States states, std::int64_t &work);
  [[nodiscard]] std::int64_t workOfALookup() const { return lookup.workOfAState(); }
  /// Whether LM-cut seems to save more than it takes. Only then may it be asked.
  [[nodiscard]] bool usesLandmarkCut() const { return landmarkCutPays; }
  std::int64_t cutLandmarks(const Word *state, std::int64_t &work);

  [[nodiscard]] auto exactFactoring() const { return tables.exactFactoring(); }

private:
  std::vector<std::int64_t> estimatesOf(States samples);
  void prepareLandmarkCut(std::int64_t effort);
  bool doesLandmarkCutPay(States samples, std::int64_t effort, Pace pace);

  const Packing &packing;
  engine::Supervisor &supervisor;
  MemoryAccount memory;
  ground::Ledger ledger;
  Task task;
  Signal goal;
  ground::TableHeuristics tables;
  TableLookup lookup;
  std::vector<std::int64_t> estimates;

  std::vector<std::int64_t> operatorCosts;
  std::optional<ground::LandmarkCut> landmarkCut;
  bool isEager;
  bool landmarkCutPays = false;
  std::vector<ground::Relaxation::NodeId> factNodes;
  std::vector<ground::Relaxation::NodeId> holding;
};

} // namespace al2lp::statespace
