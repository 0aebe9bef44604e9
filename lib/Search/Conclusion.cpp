#include "Search/Conclusion.h"

#include "Search/NoPlan.h"

#include <fmt/format.h>

namespace al2lp {
namespace {

/// `unmet` is the first target that no plan has met.
std::string howFar(const Scoreboard::Standing &standing, const Targets &targets, std::size_t unmet,
                   std::optional<int> horizon) {
  const bool isGame = targets[0].has_value();
  const std::vector<Solution> &solutions = standing.solutions;
  if (!solutions.empty() && !(isGame && unmet < standing.firstImpossible))
    return solutions[0].run.cost && !solutions[0].best ? "this is the cheapest so far"
                                                       : "there may be more";
  const auto goal = [&](std::size_t target) {
    return isGame ? fmt::format(" scores {} or more", *targets[target]) : "";
  };
  if (horizon && standing.finished)
    return fmt::format("no plan of exactly {}{}", counted(*horizon, "step"), goal(unmet));
  for (std::size_t target = unmet; target < standing.firstImpossible; ++target)
    if (const std::optional<int> length = standing.refuted[target])
      return fmt::format("no plan of up to {}{}", counted(*length, "step"), goal(target));
  return solutions.empty() ? "nothing is found yet" : "this is the best so far";
}

} // namespace

Outcome concluded(Scoreboard::Standing standing, const Targets &targets,
                  const SolveOptions &options, std::string_view reason) {
  std::vector<Solution> &solutions = standing.solutions;
  const std::optional<int> score = solutions.empty() ? std::nullopt : solutions.front().run.score;
  const std::size_t unmet = score ? targets.firstAbove(*score) : 0;
  const bool isHardestMet = score && unmet >= standing.firstImpossible;
  if (score) {
    // With one target, meeting it does not show that no score is higher.
    const bool isBest = targets.size() == 1 ? targets.isHighest(*score) : isHardestMet;
    for (Solution &solution : solutions)
      solution.best = isBest;
  }

  // A plan whose cost may yet be beaten is not enough.
  const bool hasOne =
      options.count == 1 && !solutions.empty() && (!solutions[0].run.cost || solutions[0].best);
  Outcome outcome{.costsComparedUpTo = options.passes.maxSteps};
  if (!(standing.finished || hasOne) || (score && !isHardestMet)) {
    outcome.status = Status::Limit;
    outcome.finding = Finding{(standing.finished ? "" : std::string(reason) + "; ") +
                              howFar(standing, targets, unmet, options.passes.horizon)};
    if (solutions.empty())
      addCulprits(*outcome.finding, std::move(standing.culprits));
  }
  outcome.solutions = std::move(solutions);
  return outcome;
}

} // namespace al2lp
