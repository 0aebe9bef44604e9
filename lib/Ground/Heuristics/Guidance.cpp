#include "Ground/Heuristics/Guidance.h"

#include <fmt/format.h>

#include <algorithm>

namespace al2lp::ground {

Guidance findGuidance(Task &task, const std::vector<States> &samples, PlanPromise promise,
                      Ledger &ledger) {
  const std::vector<TokenFamily> families = guessTokens(task, samples);
  Guidance guidance;
  std::optional<Phase> phase(std::in_place, ledger, "pattern databases");
  guidance.distances = tokenDistances(task, families, ledger);
  if (!guidance.distances.bounds.empty())
    ledger.found(fmt::format("{} bounds on the distance", guidance.distances.bounds.size()));

  phase.emplace(ledger, "additive heuristic");
  guidance.additive = findAdditiveHeuristic(task, families, samples, ledger);
  if (guidance.additive.initial > 0)
    ledger.found(fmt::format("a plan has at least {} steps", guidance.additive.initial));
  if (promise == PlanPromise::Every)
    return guidance;

  phase.emplace(ledger, "move pruning");
  guidance.mustChange = oftenChangesNothing(task, samples);
  guidance.forbidden = needlessSuccessions(task, ledger);
  // Two orders that end in one state may still differ in cost.
  if (promise == PlanPromise::OneShortest && !task.objective.hasCosts) {
    const std::vector<Succession> commuting = commutingSuccessions(task, ledger);
    guidance.losesShortestPlans = !commuting.empty();
    std::ranges::copy(commuting, std::back_inserter(guidance.forbidden));
  }
  if (!guidance.forbidden.empty())
    ledger.found(fmt::format("{} forbidden successions", guidance.forbidden.size()));
  return guidance;
}

} // namespace al2lp::ground
