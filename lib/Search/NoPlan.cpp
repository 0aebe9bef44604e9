#include "Search/NoPlan.h"

#include "Proof/Prover.h"
#include "Replay/Blame.h"
#include "Search/Search.h"

#include <fmt/format.h>

#include <algorithm>

namespace al2lp {
namespace {

constexpr std::size_t workForProof = 200'000;
constexpr std::size_t workForBlame = 50'000;
/// Compiling calls no hook, so it is charged these sums and the program's number of rules.
constexpr std::size_t workToCompile = 500;
constexpr std::size_t workToOptimise = 30'000;
/// What the optimiser can prove shows within so many steps.
constexpr int stepsToConfirm = 1;
constexpr std::size_t shownCauseLimit = 20;
constexpr std::size_t statesToDeadEnd = 500;

/// Decides, as far as its budget goes, whether variants of a problem fail as the problem did.
class Judge {
public:
  Judge(const Failure &failure, std::size_t budget, const WorkHook &isWanted)
      : failure(&failure), budget(budget), isWanted(&isWanted) {}

  Proof prove(const Program &variant) {
    Proof proof = Proof::Unknown;
    // A short exploration settles small problems, and those with a goal close by.
    for (const auto &[prover, part] :
         {std::pair(&proveByExploration, 16U), {&proveByInduction, 2U}, {&proveByExploration, 3U}})
      if (proof == Proof::Unknown && charge(workToCompile + variant.rules.size()))
        proof = prover(variant, allowance(part));
    return proof;
  }

  bool stillFails(const Program &variant) {
    const bool isBounded =
        failure->status == Status::Limit || failure->problem->vocabulary.isTimeless();
    Proof proof = isBounded ? searchAt(0, variant) : prove(variant);
    if (proof == Proof::Unknown && failure->passes.level > 0)
      proof = searchAt(failure->passes.level, variant);
    return proof == Proof::NoPlan;
  }

private:
  bool charge(std::size_t work) {
    spent += work;
    return spent < budget && (*isWanted)();
  }

  /// Allows that part of the whole budget.
  WorkHook allowance(unsigned part) {
    return [this, end = spent + (budget / part)] { return charge(1) && spent < end; };
  }

  Proof searchAt(int level, Program variant) {
    if (!charge((level == 0 ? workToCompile : workToOptimise) + variant.rules.size()))
      return Proof::Unknown;
    Strategy strategy{failure->passes};
    strategy.passes.level = level;
    if (failure->status == Status::Unsolvable) {
      strategy.passes.horizon.reset();
      strategy.passes.maxSteps = stepsToConfirm;
    }
    variant.minimized.clear();
    try {
      const SearchEnd end = search(std::move(variant), failure->problem->vocabulary, strategy,
                                   {.onWork = allowance(level == 0 ? 8 : 4)});
      if (end == SearchEnd::Found)
        return Proof::GoalSeen;
      const bool proved = end == SearchEnd::Impossible || failure->status == Status::Limit;
      return proved ? Proof::NoPlan : Proof::Unknown;
    } catch (const Stopped &) {
      return Proof::Unknown;
    }
  }

  const Failure *failure;
  std::size_t budget;
  std::size_t spent = 0;
  const WorkHook *isWanted;
};

/// A long search has earned a longer look for its causes.
std::size_t blameBudget(const Failure &failure) {
  constexpr std::size_t runsOfEachRule = 50;
  const std::size_t rules = failure.problem->program.rules.size();
  // Which thread finds a proof depends on the machine, so its work must not matter.
  const bool isRaced =
      failure.status == Status::Unsolvable && !failure.problem->vocabulary.isTimeless();
  return workForBlame + (isRaced ? 0 : failure.work) + (runsOfEachRule * rules);
}

/// What is wrong before any step is taken, if the problem fails even without its goals.
std::optional<Finding> flawOfStart(const Failure &failure, const WorkHook &isWanted) {
  const Problem &problem = *failure.problem;
  Program program = problem.program;
  std::erase_if(program.rules, [&](const Rule &rule) {
    return rule.section == Section::Goal ||
           (problem.vocabulary.isTimeless() && rule.isConstraint());
  });
  if (!Judge(failure, blameBudget(failure), isWanted).stillFails(program))
    return std::nullopt;
  return makeReplayer(problem)->replay({}).obstacle;
}

bool needsConcurrency(const Failure &failure, const WorkHook &isWanted) {
  if (failure.status != Status::Unsolvable ||
      failure.problem->program.policy != ActionPolicy::AtMostOne)
    return false;
  Program concurrent = failure.problem->program;
  concurrent.policy = ActionPolicy::Concurrent;
  return Judge(failure, workForBlame / 4, isWanted).prove(concurrent) == Proof::GoalSeen;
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
std::optional<Finding> culpritsOf(const Failure &failure, const WorkHook &isWanted) {
  const Problem &problem = *failure.problem;
  Judge judge(failure, blameBudget(failure), isWanted);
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
  if (needsConcurrency(failure, isWanted))
    causes.push_back(oneActionAStep());
  if (problem.vocabulary.isGame())
    return Finding{"the end and the score cannot hold together", std::move(causes)};
  return Finding{count == 1 ? "this cannot hold" : "these cannot hold together", std::move(causes)};
}

/// A game in which no play can end is at fault in a way that its `goal` rules cannot explain.
std::optional<Finding> flawOfGame(const Failure &failure, const WorkHook &isWanted) {
  const Problem &problem = *failure.problem;
  const bool canEnd = std::ranges::any_of(
      problem.program.rules, [](const Rule &rule) { return rule.head == atom(builtin::terminal); });
  if (!canEnd)
    return Finding{"no rule defines `terminal`"};
  // If some plays do end, a dead end is to blame only where every play meets it.
  const bool noPlayEnds = failure.status == Status::Unsolvable && !problem.options.goal;
  return isWanted() ? findDeadEnd(problem, noPlayEnds ? statesToDeadEnd : 1) : std::nullopt;
}

} // namespace

Outcome briefOutcome(const Failure &failure) {
  return {.status = failure.status, .finding = Finding{messageFor(failure)}};
}

Outcome explainedOutcome(Failure failure, const WorkHook &isWanted) {
  const Problem &problem = *failure.problem;
  const bool isGame = problem.vocabulary.isGame();
  if (!isGame && failure.status == Status::Limit &&
      Judge(failure, workForProof, isWanted).prove(problem.program) == Proof::NoPlan)
    failure.status = Status::Unsolvable;

  Outcome outcome = briefOutcome(failure);
  if (std::optional<Finding> flaw = !isGame && failure.status == Status::Unsolvable
                                        ? flawOfStart(failure, isWanted)
                                        : std::nullopt) {
    outcome.finding = std::move(flaw);
    return outcome;
  }
  std::optional<Finding> culprits = isGame ? flawOfGame(failure, isWanted) : std::nullopt;
  if (!culprits)
    culprits = culpritsOf(failure, isWanted);
  if (culprits) {
    outcome.finding->message += "; " + culprits->message;
    outcome.finding->causes = std::move(culprits->causes);
  }
  return outcome;
}

} // namespace al2lp
