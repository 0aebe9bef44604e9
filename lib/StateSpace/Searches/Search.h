#pragma once

#include "StateSpace/SearchSpace.h"

namespace al2lp::statespace {

/// What a search works on, and whom it reports to.
struct SearchContext {
  SearchSpace &space;
  const engine::Query &query;
  engine::Supervisor &supervisor;
  /// As in `Settings`.
  bool isEager = false;

  [[nodiscard]] bool countsCosts() const {
    return space.task().objective.hasCosts && query.quality != engine::Quality::AnyPlan;
  }
  [[nodiscard]] bool beatsBest(const engine::Merit &merit) const {
    return beats(merit, supervisor.best(), query.quality);
  }
  /// Reports the plan along a path, which may be one up to symmetry.
  void report(States path) const {
    supervisor.report(space.planThrough(space.withoutSymmetry(path)));
  }
  /// What it proves to have reported the best of all plans or, if the search was cut short by
  /// `maxSteps`, of those that count.
  [[nodiscard]] engine::Verdict exhausted(bool wasCutShort) const {
    using enum engine::Verdict;
    const std::optional<engine::Merit> best = supervisor.best();
    if (!best)
      return wasCutShort ? NoPlanWithinSteps : NoPlan;
    if (best->score && best->score < space.topScore() && !wasCutShort)
      supervisor.report(engine::Bounds{.leastSteps = engine::noPlan, .score = *best->score + 1});
    return Optimal;
  }
};

/// One algorithm at work on one query. The engine lets several take turns.
class Search {
public:
  virtual ~Search() = default;

  /// Does a little more, a millisecond's worth if it can, and spends that work with the supervisor.
  /// There is a verdict once it has ended. It may throw `OutOfMemory`.
  virtual std::optional<engine::Verdict> advance() = 0;
};

/// Gives nothing if the search has no use for the query.
using SearchMaker = std::unique_ptr<Search>(const SearchContext &);

} // namespace al2lp::statespace
