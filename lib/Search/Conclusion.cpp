#include "Search/Conclusion.h"

#include <fmt/ranges.h>

namespace al2lp {
namespace {

/// `unmet` is the first target that no plan has met.
std::string howFar(const Scoreboard::Standing &standing, const Targets &targets, std::size_t unmet,
                   std::optional<int> horizon) {
  const bool isGame = targets[0].has_value();
  const std::optional<Solution> &solution = standing.solution;
  if (solution && !(isGame && unmet < standing.firstImpossible))
    return solution->run.cost && !solution->best ? "this is the cheapest so far"
                                                 : "there may be more";
  const auto goal = [&](std::size_t target) {
    return isGame ? fmt::format(" scores {} or more", *targets[target]) : "";
  };
  if (horizon && standing.finished)
    return fmt::format("no plan of exactly {}{}", counted(*horizon, "step"), goal(unmet));
  for (std::size_t target = unmet; target < standing.firstImpossible; ++target)
    if (const std::optional<int> length = standing.refuted[target])
      return fmt::format("no plan of up to {}{}", counted(*length, "step"), goal(target));
  return solution ? "this is the best so far" : "nothing is found yet";
}

/// The options that are not in use, and that may get this search further.
std::string whatToTry(const Problem &problem, const SolveOptions &options) {
  std::vector<std::string_view> remedies{"more time"};
  const auto promiseOf = [&](std::optional<PlanPromise> asked) {
    return promiseFor(problem.program, options.passes, asked);
  };
  if (options.passes.level < 2)
    remedies.emplace_back("`-O2`");
  else if (options.count == 1 && !problem.vocabulary.isTimeless() &&
           promiseOf(options.plans) != PlanPromise::Any &&
           promiseOf(PlanPromise::Any) == PlanPromise::Any)
    remedies.emplace_back("`--plans any` if a longer plan will do");
  if (problem.vocabulary.isGame())
    remedies.emplace_back("`--goal N` if a lower score will do");
  if (options.count == 1 && options.threads == 1)
    remedies.emplace_back("`-j 0` to use all cores");
  return fmt::format("try {}", fmt::join(remedies, ", or "));
}

std::string whereStopped(const Scoreboard::Standing &standing, const Problem &problem,
                         const SolveOptions &options, const std::string &progress) {
  const bool isCutShort = standing.replays > 0 || standing.draft;
  if (isCutShort && !standing.solution)
    return fmt::format("a {} was found, but its replay was cut short; try more time",
                       problem.vocabulary.isTimeless() ? "solution" : "plan");
  if (isCutShort && options.count == 1)
    return "another was found, but its replay was cut short; try more time";
  return progress + "; " + whatToTry(problem, options);
}

} // namespace

bool isBestScore(int score, const Targets &targets, std::size_t firstImpossible) {
  // With one target, meeting it does not show that no score is higher.
  return targets.size() == 1 ? targets.isHighest(score)
                             : targets.firstAbove(score) >= firstImpossible;
}

Outcome concluded(Scoreboard::Standing standing, const Problem &problem, const Targets &targets,
                  const SolveOptions &options, std::string_view reason) {
  std::optional<Solution> &solution = standing.solution;
  const std::optional<int> score = solution ? solution->run.score : std::nullopt;
  const std::size_t unmet = score ? targets.firstAbove(*score) : 0;
  if (score)
    solution->best = isBestScore(*score, targets, standing.firstImpossible);

  // A plan whose cost may yet be beaten is not enough.
  const bool hasOne = options.count == 1 && solution && (!solution->run.cost || solution->best);
  Outcome outcome{.costsComparedUpTo = options.passes.maxSteps};
  if (!(standing.finished || hasOne) || (score && unmet < standing.firstImpossible)) {
    const std::string progress = howFar(standing, targets, unmet, options.passes.horizon);
    outcome.status = Status::Limit;
    outcome.finding = Finding{
        standing.finished
            ? progress
            : fmt::format("{}; {}", reason, whereStopped(standing, problem, options, progress))};
  }
  if (solution)
    outcome.solutions.push_back(std::move(*solution));
  return outcome;
}

} // namespace al2lp
