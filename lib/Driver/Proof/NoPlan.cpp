#include "Driver/Proof/NoPlan.h"

#include "Driver/Blame.h"
#include "Driver/Proof/Prover.h"
#include "Driver/Search/Search.h"

#include <fmt/format.h>

namespace al2lp {
namespace {

/// About a tenth of a second.
constexpr std::size_t workPerAttempt = 100'000;
constexpr int attemptLimit = 60;
/// The optimiser may take seconds, and none of it counts as work.
constexpr int optimisedAttemptLimit = 10;
constexpr std::size_t shownCauseLimit = 20;
/// What the optimiser can prove shows within so many steps.
constexpr int stepsToConfirm = 1;

WorkHook limited(std::size_t work, const WorkHook &isWanted) {
  return [work, &isWanted]() mutable { return work > 0 && --work > 0 && isWanted(); };
}

Proof prove(const Program &program, const WorkHook &isWanted) {
  const Proof proof = proveByExploration(program, limited(workPerAttempt, isWanted));
  return proof == Proof::Unknown ? proveByInduction(program, limited(workPerAttempt, isWanted))
                                 : proof;
}

/// Decides, as far as its budget goes, whether a variant of a problem fails as the problem did.
class Judge {
public:
  Judge(const Failure &failure, const WorkHook &isWanted)
      : failure(&failure), isWanted(&isWanted) {}

  bool stillFails(const Program &variant) {
    if (++attempts > attemptLimit || !(*isWanted)())
      return false;
    const bool isBounded =
        failure->status == Status::Limit || failure->problem->vocabulary.isTimeless();
    Proof proof = isBounded ? searchAt(0, variant, workPerAttempt) : prove(variant, *isWanted);
    if (proof == Proof::Unknown && failure->passes.level > 0 &&
        ++optimisedAttempts <= optimisedAttemptLimit)
      proof = searchAt(failure->passes.level, variant, workPerAttempt + (failure->work / 2));
    return proof == Proof::NoPlan;
  }

private:
  [[nodiscard]] Proof searchAt(int level, Program variant, std::size_t work) const {
    Strategy strategy{failure->passes};
    strategy.passes.level = level;
    if (failure->status == Status::Unsolvable) {
      strategy.passes.horizon.reset();
      strategy.passes.maxSteps = stepsToConfirm;
    }
    variant.minimized.clear();
    try {
      const SearchEnd end = search(std::move(variant), failure->problem->vocabulary, strategy,
                                   {.onWork = limited(work, *isWanted)});
      if (end == SearchEnd::Found)
        return Proof::GoalSeen;
      const bool proved = end == SearchEnd::Impossible || failure->status == Status::Limit;
      return proved ? Proof::NoPlan : Proof::Unknown;
    } catch (const Stopped &) {
      return Proof::Unknown;
    }
  }

  const Failure *failure;
  const WorkHook *isWanted;
  int attempts = 0;
  int optimisedAttempts = 0;
};

/// What is wrong before any step is taken. A state that only cannot be the last is not wrong.
std::optional<Finding> flawOfStart(const Failure &failure, const WorkHook &isWanted) {
  const Problem &problem = *failure.problem;
  Program program = problem.program;
  std::erase_if(program.rules, [&](const Rule &rule) {
    return rule.section == Section::Goal ||
           (problem.vocabulary.isTimeless() && rule.isConstraint());
  });
  if (!Judge(failure, isWanted).stillFails(program))
    return std::nullopt;
  return makeReplayer(problem)->replay({}).obstacle;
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

} // namespace

Outcome briefOutcome(const Failure &failure) {
  return {.status = failure.status, .finding = Finding{messageFor(failure)}};
}

Outcome explainedOutcome(Failure failure, const WorkHook &isWanted) {
  const Problem &problem = *failure.problem;
  if (problem.vocabulary.isGame())
    return briefOutcome(failure);
  if (failure.status == Status::Limit && prove(problem.program, isWanted) == Proof::NoPlan)
    failure.status = Status::Unsolvable;
  Outcome outcome = briefOutcome(failure);
  if (failure.status == Status::Unsolvable)
    if (std::optional<Finding> flaw = flawOfStart(failure, isWanted)) {
      outcome.finding = std::move(flaw);
      return outcome;
    }

  Judge judge(failure, isWanted);
  auto &[message, causes] = *outcome.finding;
  causes =
      blame(problem.program, [&](const Program &variant) { return judge.stillFails(variant); });
  if (!causes.empty())
    message += causes.size() == 1 ? "; this cannot hold" : "; these cannot hold together";
  if (causes.size() > shownCauseLimit) {
    const std::size_t more = causes.size() - shownCauseLimit;
    causes.resize(shownCauseLimit);
    causes.push_back({{}, fmt::format("and {} more", more)});
  }
  return outcome;
}

} // namespace al2lp
