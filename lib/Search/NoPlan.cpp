#include "Search/NoPlan.h"

#include "Replay/Blame.h"
#include "Replay/Replayer.h"
#include "Search/Trial.h"

#include <fmt/format.h>

#include <algorithm>

namespace al2lp {
namespace {

using Method = Trial::Method;
using Result = Trial::Result;

constexpr std::int64_t workForProof = 400 * millisecondOfWork;
constexpr std::int64_t workForBlame = 400 * millisecondOfWork;
constexpr std::size_t shownCauseLimit = 20;
constexpr std::size_t statesToDeadEnd = 500;

/// Decides, as far as its budget goes, whether variants of a problem fail as the problem did.
class Judge {
public:
  Judge(const Failure &failure, std::int64_t budget, const WorkHook &onWork)
      : failure(failure), budget(budget), onWork(onWork) {}

  /// Whether the variant has a plan of any length.
  Result decide(const Program &variant) {
    PassOptions unbounded = failure.passes;
    unbounded.horizon = unbounded.maxSteps = std::nullopt;
    return attempt(variant, unbounded);
  }

  bool stillFails(const Program &variant) {
    const Result result =
        failure.status == Status::Limit ? attempt(variant, failure.passes) : decide(variant);
    return result == Result::NoPlan || result == Result::NoPlanWithinSteps;
  }

private:
  Result attempt(const Program &variant, const PassOptions &passes) {
    if (spent >= budget)
      return Result::Unknown;
    Trial trial(failure.problem->vocabulary, passes, [&](std::int64_t work) {
      spent += work;
      onWork(work);
    });
    // A short search without the optimiser settles small problems, and goals that are close by.
    if (failure.problem->vocabulary.isTimeless())
      trial.run(variant, 0, {Method::Asp}, budget / 8);
    else
      trial.run(variant, 0, {Method::Search, Method::Asp}, budget / 32);
    if (passes.horizon || passes.maxSteps || failure.problem->vocabulary.isTimeless())
      trial.run(variant, passes.level, {Method::Asp, Method::Search}, budget / 6);
    else
      trial.run(variant, passes.level, {Method::Search, Method::Induction}, budget / 6);
    return trial.result();
  }

  const Failure &failure;
  std::int64_t budget;
  std::int64_t spent = 0;
  const WorkHook &onWork;
};

/// A long search has earned a longer look for its causes.
std::int64_t blameBudget(const Failure &failure) {
  constexpr std::int64_t workPerRule = millisecondOfWork / 4;
  return workForBlame + failure.work + (workPerRule * std::ssize(failure.problem->program.rules));
}

/// What is wrong before any step is taken, if the problem fails even without its goals.
std::optional<Finding> flawOfStart(const Failure &failure, const WorkHook &onWork) {
  const Problem &problem = *failure.problem;
  Program program = problem.program;
  std::erase_if(program.rules, [&](const Rule &rule) {
    return rule.section == Section::Goal ||
           (problem.vocabulary.isTimeless() && rule.isConstraint());
  });
  if (!Judge(failure, blameBudget(failure), onWork).stillFails(program))
    return std::nullopt;
  return makeReplayer(problem)->replay({}).obstacle;
}

bool needsConcurrency(const Failure &failure, const WorkHook &onWork) {
  if (failure.status != Status::Unsolvable ||
      failure.problem->program.policy != ActionPolicy::AtMostOne)
    return false;
  Program concurrent = failure.problem->program;
  concurrent.policy = ActionPolicy::Concurrent;
  return Judge(failure, workForBlame, onWork).decide(concurrent) == Result::Plan;
}

std::string messageFor(const Failure &failure) {
  const Problem &problem = *failure.problem;
  if (problem.vocabulary.isTimeless())
    return "there is no solution";
  std::string lengths = "any length";
  if (failure.status == Status::Limit) {
    const std::optional<int> horizon = failure.passes.horizon;
    lengths =
        (horizon ? "exactly " : "up to ") +
        counted(static_cast<std::size_t>(horizon ? *horizon : *failure.passes.maxSteps), "step");
  }
  if (!problem.vocabulary.isGame())
    return "no plan of " + lengths;
  if (const std::optional<int> target = problem.options.goal)
    return fmt::format("no plan of {} scores {} or more", lengths, *target);
  return fmt::format("no plan of {} ends the game with a score", lengths);
}

/// The sentences to blame for a failure, with the words that introduce them. Nothing if there are
/// none.
std::optional<Finding> culpritsOf(const Failure &failure, const WorkHook &onWork) {
  const Problem &problem = *failure.problem;
  Judge judge(failure, blameBudget(failure), onWork);
  std::vector<Finding::Cause> causes = problem.vocabulary.isGame()
                                           ? blameGame(problem.program, problem.options.goal)
                                           : blame(problem.program, [&](const Program &variant) {
                                               return judge.stillFails(variant);
                                             });
  if (causes.empty())
    return std::nullopt;
  const std::size_t count = causes.size();
  if (count > shownCauseLimit) {
    causes.resize(shownCauseLimit);
    causes.push_back({{}, fmt::format("and {} more", count - shownCauseLimit)});
  }
  if (needsConcurrency(failure, onWork))
    causes.push_back(oneActionAStep());
  if (problem.vocabulary.isGame())
    return Finding{"the end and the score cannot hold together", std::move(causes)};
  return Finding{count == 1 ? "this cannot hold" : "these cannot hold together", std::move(causes)};
}

/// A game in which no play can end is at fault in a way that its `goal` rules cannot explain.
std::optional<Finding> flawOfGame(const Failure &failure) {
  const Problem &problem = *failure.problem;
  const bool canEnd = std::ranges::any_of(
      problem.program.rules, [](const Rule &rule) { return rule.head == atom(builtin::terminal); });
  if (!canEnd)
    return Finding{"no rule defines `terminal`"};
  // If some plays do end, a dead end is to blame only where every play meets it.
  const bool noPlayEnds = failure.status == Status::Unsolvable && !problem.options.goal;
  return findDeadEnd(problem, noPlayEnds ? statesToDeadEnd : 1);
}

} // namespace

Outcome briefOutcome(const Failure &failure) {
  return {.status = failure.status, .finding = Finding{messageFor(failure)}};
}

Outcome explainedOutcome(Failure failure, const WorkHook &onWork) {
  const Problem &problem = *failure.problem;
  const bool isGame = problem.vocabulary.isGame();
  if (!isGame && failure.status == Status::Limit &&
      Judge(failure, workForProof, onWork).decide(problem.program) == Result::NoPlan)
    failure.status = Status::Unsolvable;

  Outcome outcome = briefOutcome(failure);
  if (std::optional<Finding> flaw = !isGame && failure.status == Status::Unsolvable
                                        ? flawOfStart(failure, onWork)
                                        : std::nullopt) {
    outcome.finding = std::move(flaw);
    return outcome;
  }
  std::optional<Finding> culprits = isGame ? flawOfGame(failure) : std::nullopt;
  if (!culprits)
    culprits = culpritsOf(failure, onWork);
  if (culprits) {
    outcome.finding->message += "; " + culprits->message;
    outcome.finding->causes = std::move(culprits->causes);
  }
  return outcome;
}

} // namespace al2lp
