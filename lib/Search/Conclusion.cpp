#include "Search/Conclusion.h"

#include "Solver/Work.h"

#include <fmt/ranges.h>

namespace al2lp {
namespace {

using engine::Findings;
using engine::noPlan;
using engine::Quality;
using Standing = Scoreboard::Standing;

bool isOutOfReach(const Findings &findings, std::optional<int> target) {
  return findings.boundsOf(target).leastSteps == noPlan;
}

std::string howFar(const Findings &findings, const Problem &problem) {
  const engine::Query &query = findings.asked();
  const std::optional<engine::Merit> best = findings.bestMerit();
  const engine::Targets unmet = findings.unmet();
  for (const std::optional<int> target : unmet) {
    const int least = findings.boundsOf(target).leastSteps.value_or(0);
    if (least == 0 || least == noPlan)
      continue;
    const std::optional<int> score = target ? target : problem.options.goal;
    return fmt::format("no plan of {} {}{}", query.horizon ? "exactly" : "up to",
                       counted(std::min(least - 1, query.maxSteps.value_or(noPlan)), "step"),
                       score ? fmt::format(" scores {} or more", *score) : "");
  }
  if (!best)
    return "nothing is found yet";
  if (findings.isOptimal())
    return "there may be more";
  if (!unmet.empty() && !isOutOfReach(findings, unmet.front()))
    return "this is the best so far";
  const int least = findings.boundsOf(best->score).leastSteps.value_or(0);
  if (query.quality == Quality::Cheapest || query.horizon || least >= best->steps)
    return "this is the cheapest so far";
  return fmt::format("this is the shortest so far, and none has fewer than {}",
                     counted(least, "step"));
}

/// The options that are not in use, and that may get this search further.
std::string whatToTry(const Standing &standing, const Problem &problem, const SolveOptions &options,
                      bool lacksMemory) {
  std::vector<std::string_view> remedies;
  if (lacksMemory)
    remedies.emplace_back("a higher `--memory-limit`");
  else if (standing.finished)
    return "try without `--engine`";
  else
    remedies.emplace_back("more time");
  if (options.passes.level < 2)
    remedies.emplace_back("`-O2`");
  else if (options.count == 1 && !problem.vocabulary.isTimeless() && !options.passes.horizon &&
           standing.findings.asked().quality != Quality::AnyPlan)
    remedies.emplace_back("`--plans any` if a longer plan will do");
  if (!problem.program.scoring.roles.empty())
    remedies.emplace_back("`--goal N` if a lower score will do");
  if (options.count == 1 && options.threads == 1 && !standing.finished)
    remedies.emplace_back("`-j 0` to use all cores");
  return fmt::format("try {}", fmt::join(remedies, ", or "));
}

std::string whereStopped(const Standing &standing, const Problem &problem,
                         const SolveOptions &options, bool lacksMemory) {
  if (standing.isBehind && !standing.solution)
    return fmt::format("a {} was found, but its replay was cut short; try more time",
                       problem.vocabulary.isTimeless() ? "solution" : "plan");
  if (standing.isBehind)
    return "another was found, but its replay was cut short; try more time";
  return howFar(standing.findings, problem) + "; " +
         whatToTry(standing, problem, options, lacksMemory);
}

} // namespace

void addClaims(Solution &solution, const Findings &findings, const Problem &problem) {
  const Run &run = solution.run;
  const engine::Query &query = findings.asked();
  const engine::Merit best = findings.bestMerit().value();
  const auto steps = static_cast<int>(run.steps.size());
  solution.shortest =
      steps == 0 || (!query.horizon &&
                     findings.boundsOf(best.score ? run.score : best.score).leastSteps >= steps);
  if (run.score) {
    const auto &scores = problem.program.scoring.scores;
    const auto higher = scores.upper_bound(*run.score);
    solution.best = higher == scores.end() || (best.score && isOutOfReach(findings, higher->first));
  } else if (best.cost && findings.isOptimal() && run.cost <= best.cost) {
    solution.best = query.quality == Quality::Cheapest || steps == best.steps;
    if (solution.best && run.cost < best.cost)
      throw InternalError("a replay costs less than was proved possible");
  }
  if (query.quality == Quality::Cheapest)
    solution.costsComparedUpTo = query.maxSteps.value_or(anyLength);
}

Outcome concluded(Standing standing, const Problem &problem, const SolveOptions &options,
                  std::string_view reason) {
  if (standing.failure)
    return std::move(*standing.failure);
  if (standing.costsFall)
    throw CostsFallForEver();
  const Findings &findings = standing.findings;
  const std::string cause = standing.finished
                                ? fmt::to_string(fmt::join(standing.shortfalls, ", and "))
                                : std::string(reason);
  Outcome outcome;
  const engine::Targets unmet = findings.unmet();
  if (!findings.isOptimal() || standing.isBehind ||
      (options.count != 1 && !standing.isListComplete))
    outcome.finding =
        Finding{cause + "; " + whereStopped(standing, problem, options, cause.contains("memory"))};
  else if (!unmet.empty() && !isOutOfReach(findings, unmet.front()))
    outcome.finding = Finding{howFar(findings, problem)};
  if (outcome.finding)
    outcome.status = Status::Limit;
  if (standing.solution) {
    addClaims(*standing.solution, findings, problem);
    outcome.solutions.push_back(std::move(*standing.solution));
  }
  return outcome;
}

std::string describeProgress(const Standing &standing) {
  std::vector<std::string> parts;
  std::int64_t states = 0;
  for (const Effort &effort : standing.efforts)
    states += effort.states;
  if (states > 0)
    parts.push_back(fmt::format("{} states", fmt::group_digits(states)));
  const engine::Bounds bounds = standing.findings.boundsOf({});
  if (standing.findings.asked().quality == Quality::Cheapest && bounds.leastCost)
    parts.push_back(fmt::format("cost at least {}", *bounds.leastCost));
  else if (bounds.leastSteps > 0 && bounds.leastSteps != noPlan)
    parts.push_back(fmt::format("length at least {}", *bounds.leastSteps));
  if (const std::optional<engine::Merit> best = standing.findings.bestMerit())
    parts.push_back("best " + (best->score  ? fmt::format("score {}", *best->score)
                               : best->cost ? fmt::format("cost {}", *best->cost)
                                            : fmt::format("length {}", best->steps)));
  return parts.empty() ? "solving" : fmt::to_string(fmt::join(parts, ", "));
}

void addEfforts(const Standing &standing, ground::Ledger &ledger) {
  for (const auto &[engine, work, states, seconds] : standing.efforts) {
    ledger.times.push_back({engine, seconds});
    ledger.phase = engine;
    ledger.found(fmt::format("{} states, and work counted as {} ms", fmt::group_digits(states),
                             work / millisecondOfWork));
    for (const std::string &shortfall : standing.shortfalls)
      if (shortfall.contains(engine))
        ledger.stoodDown(shortfall);
  }
}

} // namespace al2lp
