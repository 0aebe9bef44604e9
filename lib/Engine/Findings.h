#pragma once

#include "Engine/Engine.h"
#include "IR/Scoring.h"

#include <map>

namespace al2lp::engine {

/// What an engine may aim for, the easiest first: each score where the best is wanted, and
/// otherwise the one goal, which has none.
using Targets = std::vector<std::optional<int>>;
Targets targetsOf(const Scoring &scoring);

/// Whether the bounds leave no plan that the query counts.
inline bool rulesOut(const Bounds &bounds, const Query &query) {
  return bounds.leastSteps > query.maxSteps.value_or(noPlan - 1);
}

/// Those of the targets that no plan has met, and that are not ruled out.
Targets openAmong(Targets targets, const Query &query, const Supervisor &supervisor);
/// The one to work on: the hardest of all while that is open, and then the middle one.
std::optional<int> nextAmong(const Targets &open, const Targets &all);

/// All that engines have found and proved about one query, and what follows from it.
class Findings {
public:
  Findings(Query query, Targets targets) : query(query), targets(std::move(targets)) {}

  /// Returns whether the plan is now the best.
  bool add(FoundPlan plan);
  void add(const Bounds &bounds);
  void add(Verdict verdict);

  [[nodiscard]] const Query &asked() const { return query; }
  [[nodiscard]] const std::optional<FoundPlan> &best() const { return bestPlan; }
  [[nodiscard]] std::optional<Merit> bestMerit() const;
  [[nodiscard]] Bounds boundsOf(std::optional<int> score) const;

  /// The targets that the best plan does not meet.
  [[nodiscard]] Targets unmet() const;
  /// Whether it is proved that no plan beats the best.
  [[nodiscard]] bool isOptimal() const;
  /// Whether it is proved that the query counts no plan.
  [[nodiscard]] bool isHopeless() const { return rulesOut(boundsOf(targets.front()), query); }
  [[nodiscard]] bool isSettled() const { return isOptimal() || isHopeless(); }

private:
  void requireAgreement() const;

  Query query;
  Targets targets;
  std::optional<FoundPlan> bestPlan;
  std::map<std::optional<int>, Bounds> boundsByScore;
  bool isSaidOptimal = false;
};

} // namespace al2lp::engine
