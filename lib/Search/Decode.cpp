#include "Search/Decode.h"

#include "Gdl/Scores.h"
#include "Replay/Audit.h"
#include "Search/NoPlan.h"
#include "Search/Recheck.h"
#include "Support/Catalogue/Plans.h"

#include <algorithm>
#include <set>

namespace al2lp {
namespace {

using Printed = SolverOutput::Answer;

/// Where the output does not give a plan's length, so many idle steps are tried at its end.
constexpr int mostIdleStepsTried = 100;

class Decoder {
public:
  Decoder(const Problem &problem, const PassOptions &options, const SolverOutput &output)
      : problem(problem), options(options), output(output),
        script(compile(problem.program, options)) {}

  [[nodiscard]] Outcome withoutPlan() const;
  std::optional<Outcome> withPlans(Diagnostics &diagnostics) const;

private:
  [[nodiscard]] std::vector<const Printed *> wantedAnswers() const;
  [[nodiscard]] int cheapestLengthOf(const Printed &printed, const Replayer &replayer) const;
  [[nodiscard]] int lengthOf(const Printed &printed, const Replayer &replayer) const;
  [[nodiscard]] std::variant<Solution, Finding> solutionIn(const Printed &printed,
                                                           const Replayer &replayer) const;
  void addClaims(std::vector<Solution> &solutions) const;

  const Problem &problem;
  const PassOptions &options;
  const SolverOutput &output;
  SolverProgram script;
};

Outcome limit(std::string message) {
  return {.status = Status::Limit, .finding = Finding{std::move(message)}};
}

Outcome Decoder::withoutPlan() const {
  PassOptions tried = options;
  if (script.isIncremental)
    tried.maxSteps = script.maxSteps;
  if (script.isIncremental && output.lastStep) {
    // A plan of n steps is found at step n+1, and an interrupted step proves nothing.
    const int refuted = script.refutedBy(*output.lastStep - (output.finished ? 1 : 2));
    tried.maxSteps = std::min(refuted, script.maxSteps.value_or(refuted));
  }
  const bool tellsLengths = !script.isIncremental || output.lastStep;
  if (script.isIncremental && tellsLengths ? tried.maxSteps < 0 : !output.finished)
    return limit("the solver stopped with nothing found");

  const Recheck recheck = recheckNoPlan(problem, tried);
  if (recheck == Recheck::Plan)
    return limit("the solver found nothing, but there is a solution; its options, or rules that "
                 "were added, kept it from the solver");
  if (recheck == Recheck::Unknown && !tellsLengths)
    return limit("the solver found nothing, and does not say which lengths it tried");

  Problem asked = problem;
  if (const std::vector<int> scores = problem.program.scoring.values(); !scores.empty())
    asked.options.goal = problem.options.goal.value_or(std::min(scores.back(), gdl::fullScore));
  const bool triedAll = problem.vocabulary.isTimeless() ||
                        (script.provedBound && tried.maxSteps >= script.provedBound);
  const Failure failure{
      &asked, tried, triedAll || recheck == Recheck::NoPlan ? Status::Unsolvable : Status::Limit};
  Outcome outcome = briefOutcome(failure);
  if (recheck != Recheck::Unknown || !triedAll) {
    Outcome explained = explainedOutcome(failure, [](std::int64_t) {});
    if (explained.status == Status::Unsolvable)
      return explained;
    // No rule is to blame for an interruption.
    if (output.finished)
      outcome = std::move(explained);
  }
  if (recheck == Recheck::Unknown) {
    outcome.status = Status::Limit;
    outcome.finding->message.insert(0, "according to the solver, ");
  }
  return outcome;
}

/// The answers of the first step that has any. Of an optimisation those are the cheapest, which
/// come last unless the solver was told to list all. One that shows the same as another is left
/// out.
std::vector<const Printed *> Decoder::wantedAnswers() const {
  const auto end = std::ranges::find_if(output.answers, [&](const Printed &answer) {
    return answer.step != output.answers.front().step;
  });
  const std::span answers(output.answers.begin(), end);
  // A quiet solver prints the cost of its last answer only.
  const auto rank = [](const Printed &answer) {
    return std::pair(answer.costs.empty(), answer.costs);
  };
  const auto &least = std::ranges::min_element(answers, {}, rank)->costs;
  std::vector<const Printed *> wanted;
  std::set<std::set<Term>> seen;
  for (const Printed &answer : answers)
    if (answer.costs == least && seen.emplace(answer.atoms.begin(), answer.atoms.end()).second)
      wanted.push_back(&answer);
  return wanted;
}

/// Where lengths compete by cost, idle steps at the end may make a plan cheaper.
int Decoder::cheapestLengthOf(const Printed &printed, const Replayer &replayer) const {
  const int shown = std::min(*options.maxSteps, stepsShownIn(printed.atoms, script));
  std::optional<std::pair<std::int64_t, int>> cheapest;
  for (int length = shown; length <= std::min(*options.maxSteps, shown + mostIdleStepsTried);
       ++length) {
    const auto answer = readAnswer(printed.atoms, length, script, problem.vocabulary);
    if (!answer)
      break;
    const auto [run, obstacle] = replayer.replay(*answer);
    if (!obstacle && run.goalMet && (!cheapest || run.cost < cheapest->first))
      cheapest = {*run.cost, length};
    if (cheapest && options.target == Target::Clingo &&
        printed.costs == std::vector{cheapest->first})
      break;
  }
  return cheapest ? cheapest->second : shown;
}

/// An idle step shows no atom. So where the solver does not tell the step, a plan ends at the first
/// state after all that is shown in which the goal is met.
int Decoder::lengthOf(const Printed &printed, const Replayer &replayer) const {
  if (options.plans == PlanPromise::Cheapest)
    return cheapestLengthOf(printed, replayer);
  if (!script.isIncremental)
    return options.horizon.value_or(0);
  if (printed.step)
    return *printed.step - 1;
  const int longest = output.lastStep.value_or(stepLimit + 1) - 1;
  const int shown = std::min(longest, stepsShownIn(printed.atoms, script));
  if (problem.vocabulary.isGame() || script.kept == PlanPromise::Any)
    return shown;
  for (int length = shown; length < std::min(longest, shown + mostIdleStepsTried); ++length) {
    const auto answer = readAnswer(printed.atoms, length, script, problem.vocabulary);
    if (!answer)
      return length;
    if (const auto [run, obstacle] = replayer.replay(*answer); obstacle || run.goalMet)
      return length;
  }
  return output.lastStep ? longest : shown;
}

std::variant<Solution, Finding> Decoder::solutionIn(const Printed &printed,
                                                    const Replayer &replayer) const {
  const int length = lengthOf(printed, replayer);
  std::optional<Answer> answer =
      length < 0 ? std::nullopt : readAnswer(printed.atoms, length, script, problem.vocabulary);
  if (!answer)
    return Finding{"it has atoms that the program does not show"};
  // iclingo minimises a bound that is not the cost itself, so the replay works that out.
  if (options.target == Target::Clingo && !printed.costs.empty())
    answer->cost = printed.costs.front();
  return audit({std::move(*answer)}, replayer);
}

/// The solutions have one length and one cost.
void Decoder::addClaims(std::vector<Solution> &solutions) const {
  const Run &run = solutions.front().run;
  std::optional<Recheck> length;
  if (script.isIncremental && script.kept != PlanPromise::Any && !run.steps.empty())
    length = recheckLength(problem, options, run);
  std::optional<Recheck> cost;
  // Where nothing can cost anything, the solver does not say that it optimises.
  if (run.cost == 0 && problem.program.leastCost == 0)
    cost = Recheck::NoPlanWithinSteps;
  else if (run.cost && output.optimumFound && !options.ignoresCosts)
    cost = recheckCost(problem, options, run);
  const std::vector<int> scores = run.score ? problem.program.scoring.values() : std::vector<int>();

  for (Solution &solution : solutions) {
    solution.shortest |= length == Recheck::NoPlanWithinSteps;
    solution.shortestAccordingToSolver = length == Recheck::Unknown;
    solution.best =
        run.score ? solution.run.score >= scores.back() : cost == Recheck::NoPlanWithinSteps;
    solution.bestAccordingToSolver = cost == Recheck::Unknown;
    if (options.plans == PlanPromise::Cheapest)
      solution.costsComparedUpTo = options.maxSteps;
  }
}

std::optional<Outcome> Decoder::withPlans(Diagnostics &diagnostics) const {
  const auto replayer = makeReplayer(problem, {options.show});
  Outcome outcome;
  if (!output.finished)
    outcome = limit("the solver was stopped; this is what it had found");
  std::vector<Solution> &solutions = outcome.solutions;
  for (const Printed *printed : wantedAnswers()) {
    auto result = solutionIn(*printed, *replayer);
    if (const auto *flaw = std::get_if<Finding>(&result)) {
      Diagnostic &error = diagnostics.report(diag::foreignAnswer, printed->range, flaw->message);
      for (const auto &[origin, message] : flaw->causes)
        error.note(origin, message);
      error.note({}, "`decode` needs the files and options that the program was compiled with");
      return std::nullopt;
    }
    solutions.push_back(std::get<Solution>(std::move(result)));
  }
  // The output may have told neither lengths nor costs.
  const auto rank = [&](const Solution &solution) {
    return std::pair(
        script.kept == PlanPromise::Any || !script.isIncremental ? 0 : solution.run.steps.size(),
        solution.run.cost);
  };
  const auto least = rank(*std::ranges::min_element(solutions, {}, rank));
  std::erase_if(solutions, [&](const Solution &solution) { return rank(solution) != least; });
  addClaims(solutions);
  return outcome;
}

} // namespace

std::optional<Outcome> decode(const Problem &problem, const PassOptions &options,
                              const SolverOutput &output, Diagnostics &diagnostics) {
  const Decoder decoder(problem, options, output);
  return output.answers.empty() ? decoder.withoutPlan() : decoder.withPlans(diagnostics);
}

} // namespace al2lp
