#include "Search/Decode.h"

#include "Gdl/Scores.h"
#include "Replay/Audit.h"
#include "Search/NoPlan.h"
#include "Support/Catalogue/Plans.h"

#include <algorithm>
#include <set>

namespace al2lp {
namespace {

using Printed = SolverOutput::Answer;

/// The answers of the first length that has any. Of an optimisation those are the cheapest, which
/// come last unless the solver was told to list all. One that shows the same as another is left
/// out.
std::vector<const Printed *> wantedAnswers(const SolverOutput &output) {
  const int step = output.answers.front().step;
  const auto end = std::ranges::find_if(output.answers,
                                        [&](const Printed &answer) { return answer.step != step; });
  std::vector<const Printed *> wanted;
  std::set<std::set<Term>> seen;
  const std::span answers(output.answers.begin(), end);
  const auto &least = std::ranges::min_element(answers, {}, &Printed::costs)->costs;
  for (const Printed &answer : answers)
    if (answer.costs == least && seen.emplace(answer.atoms.begin(), answer.atoms.end()).second)
      wanted.push_back(&answer);
  return wanted;
}

Outcome withoutPlan(const Problem &problem, PassOptions options, const Script &script,
                    const SolverOutput &output) {
  const bool isIncremental = script.isIncremental;
  // A plan of n steps is found at step n+1, and an interrupted step proves nothing.
  const int refuted = script.refutedBy(output.lastStep - (output.finished ? 1 : 2));
  if (isIncremental ? refuted < 0 : !output.finished)
    return {.status = Status::Limit, .finding = Finding{"the solver stopped with nothing found"}};
  const bool triedAll = isIncremental && script.provedBound && refuted >= script.provedBound;
  if (isIncremental)
    options.maxSteps = std::min(refuted, options.maxSteps.value_or(refuted));
  Problem asked = problem;
  if (const std::vector<int> scores = gdl::possibleScores(problem.program); !scores.empty())
    asked.options.goal = problem.options.goal.value_or(std::min(scores.back(), gdl::fullScore));
  const Status status =
      problem.vocabulary.isTimeless() || triedAll ? Status::Unsolvable : Status::Limit;
  return explainedOutcome({&asked, options, status}, [] { return true; });
}

std::variant<Solution, Finding> solutionIn(const Printed &printed, const Problem &problem,
                                           const PassOptions &options, const Script &script,
                                           const Replayer &replayer, bool optimumFound) {
  const int length = script.isIncremental ? printed.step - 1 : options.horizon.value_or(0);
  std::optional<Answer> answer =
      length < 0 ? std::nullopt : readAnswer(printed.atoms, length, script, problem.vocabulary);
  if (!answer)
    return Finding{"it has atoms that the program does not show"};
  // iclingo minimises a bound that is not the cost itself, so the replay works that out.
  if (options.target == Target::Clingo && !printed.costs.empty())
    answer->cost = printed.costs.front();
  const bool shortest = script.isIncremental && script.kept != PlanPromise::Any;
  return audit({std::move(*answer), shortest, optimumFound}, replayer);
}

} // namespace

std::optional<Outcome> decode(const Problem &problem, const PassOptions &options,
                              const SolverOutput &output, Diagnostics &diagnostics) {
  const Script script(compile(problem.program, options));
  if (output.answers.empty())
    return withoutPlan(problem, options, script, output);
  const auto replayer = makeReplayer(problem, {options.show});

  const std::vector<int> scores =
      problem.vocabulary.isGame() ? gdl::possibleScores(problem.program) : std::vector<int>();
  Outcome outcome;
  for (const Printed *printed : wantedAnswers(output)) {
    auto result = solutionIn(*printed, problem, options, script, *replayer, output.optimumFound);
    if (const auto *flaw = std::get_if<Finding>(&result)) {
      Diagnostic &error = diagnostics.report(diag::foreignAnswer, printed->range, flaw->message);
      for (const auto &[origin, message] : flaw->causes)
        error.note(origin, message);
      error.note({}, "`decode` needs the files and options that the program was compiled with");
      return std::nullopt;
    }
    Solution &solution = outcome.solutions.emplace_back(std::get<Solution>(std::move(result)));
    // Where nothing can cost anything, the solver does not say that it optimises.
    if (solution.run.cost == 0 && problem.program.leastCost == 0)
      solution.best = true;
    if (solution.run.score)
      solution.best = solution.run.score >= scores.back();
  }
  if (!output.finished) {
    outcome.status = Status::Limit;
    outcome.finding = Finding{"the solver was stopped; this is what it had found"};
  }
  return outcome;
}

} // namespace al2lp
