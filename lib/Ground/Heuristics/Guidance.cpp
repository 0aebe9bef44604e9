#include "Ground/Heuristics/Guidance.h"

#include <fmt/format.h>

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

  phase.emplace(ledger, "move pruning");
  if (promise == PlanPromise::Every) {
    ledger.stoodDown(task.objective.hasCosts ? "it does not compare costs"
                                             : "every plan must stay");
    return guidance;
  }
  guidance.mustChange = oftenChangesNothing(task, samples);
  guidance.forbidden = needlessSuccessions(task, ledger);
  if (!guidance.forbidden.empty())
    ledger.found(fmt::format("{} needless successions", guidance.forbidden.size()));

  phase.emplace(ledger, "partial-order reduction");
  // Two orders that end in one state may still differ in cost.
  if (promise != PlanPromise::OneShortest || task.objective.hasCosts) {
    ledger.stoodDown("it is only for one shortest plan, without costs");
    return guidance;
  }
  const std::vector<Succession> commuting = commutingSuccessions(task, ledger);
  guidance.losesShortestPlans = !commuting.empty();
  guidance.forbidden.append_range(commuting);
  if (!commuting.empty())
    ledger.found(fmt::format("{} successions that commute", commuting.size()));
  return guidance;
}

} // namespace al2lp::ground
