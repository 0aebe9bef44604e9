// The engines that work on the ground task, each with the task that it needs.

#include "Analysis/Domains.h"
#include "Passes/Common/ScoreRules.h"
#include "Proof/CheapestLength.h"
#include "Proof/KInduction.h"
#include "Search/Engines.h"
#include "Search/WorkWhile.h"

#include <algorithm>

namespace al2lp {
namespace {

using namespace engine;
using ground::Preserved;

/// For an engine that sees only some of the plans, so that its bounds prove nothing.
class PlansOnly final : public Supervisor {
public:
  explicit PlansOnly(Supervisor &outer) : outer(outer) {}

  void spend(std::int64_t work, std::int64_t states) override { outer.spend(work, states); }
  bool reserve(std::int64_t bytes) override { return outer.reserve(bytes); }
  void report(FoundPlan plan) override { outer.report(std::move(plan)); }
  void report(Bounds /*bounds*/) override {}
  [[nodiscard]] std::optional<Merit> best() const override { return outer.best(); }

private:
  Supervisor &outer;
};

class SearchEngine final : public Engine {
public:
  SearchEngine(const Subject &subject, statespace::Settings settings)
      : subject(subject), settings(std::move(settings)) {}

  Verdict run(const Query &query, Supervisor &supervisor) override {
    const Preserved needed = query.horizon                        ? Preserved::AllPlans
                             : query.quality == Quality::Cheapest ? Preserved::OneCheapestPlan
                                                                  : Preserved::OneShortestPlan;
    Subject::GroundTask found = taskFor(needed, supervisor);
    if (found.task.objective.goal == ground::never)
      return Verdict::NoPlan;
    if (found.task.level != ground::Level::Operators && query.quality == Quality::AnyPlan &&
        found.task.policy == ActionPolicy::Concurrent &&
        findsSequentialPlan(needed, query, supervisor))
      return Verdict::Optimal;
    return engineFor(std::move(found))->run(query, supervisor);
  }

  Verdict list(const Listing &listing, Supervisor &supervisor) override {
    Subject::GroundTask found = taskFor(Preserved::AllPlans, supervisor);
    if (!found.choosesOnlyActions)
      throw Refusal("plans with the same actions may differ in a choice, which it cannot list");
    return engineFor(std::move(found))->list(listing, supervisor);
  }

private:
  /// One action at a time is enough for most concurrent programs, and leaves few operators.
  bool findsSequentialPlan(Preserved needed, const Query &query, Supervisor &supervisor) const {
    Subject::GroundTask found = subject.taskFor(
        {.needed = needed, .isForSearch = true, .isSequential = true}, hookTo(supervisor));
    PlansOnly plansOnly(supervisor);
    return found.task.level == ground::Level::Operators &&
           engineFor(std::move(found))->run(query, plansOnly) == Verdict::Optimal;
  }

  Subject::GroundTask taskFor(Preserved needed, Supervisor &supervisor) const {
    return subject.taskFor({.needed = needed, .isForSearch = true}, hookTo(supervisor));
  }

  [[nodiscard]] std::unique_ptr<Engine> engineFor(Subject::GroundTask found) const {
    if (found.task.level != ground::Level::Operators)
      throw Refusal(found.obstacle);
    return statespace::makeEngine(std::make_shared<ground::Task>(std::move(found.task)), settings);
  }

  const Subject &subject;
  statespace::Settings settings;
};

/// Whether the goal needs an atom that no rule can ever derive. It takes no ground task.
bool lacksARule(Program program, std::optional<int> target) {
  if (target) {
    program.scoring.target = target;
    addScoreRules(program);
  }
  const Domains domains(program, Domains::Heads::Applicable);
  const auto alwaysHolds = [&](const Literal &literal) {
    const auto *plain = std::get_if<AtomLiteral>(&literal);
    return plain != nullptr && plain->negated && !domains.canHold(plain->atom);
  };
  return std::ranges::any_of(program.rules, [&](const Rule &rule) {
    return rule.section == Section::Goal && rule.isConstraint() &&
           std::ranges::all_of(rule.body, alwaysHolds);
  });
}

class Prover final : public Engine {
public:
  explicit Prover(const Subject &subject) : subject(subject), targets(subject.targets()) {}

  Verdict run(const Query &query, Supervisor &supervisor) override {
    const auto open = [&] { return openAmong(targets, query, supervisor); };
    bool isStuck = false;
    for (Targets left; !isStuck && !(left = open()).empty();) {
      const std::optional<int> target = nextAmong(left, targets);
      workWhile(
          supervisor, [&] { return std::ranges::contains(open(), target); },
          [&](const WorkHook &onWork) {
            isStuck = isReachable(target, onWork);
            if (!isStuck)
              supervisor.report(Bounds{.leastSteps = noPlan, .score = target});
          });
    }
    return Verdict::GaveUp;
  }

private:
  [[nodiscard]] bool isReachable(std::optional<int> target, const WorkHook &onWork) const {
    if (!subject.program().scoring.roles.empty() && lacksARule(subject.program(), target))
      return false;
    return proof::hasPlanByInduction(
        subject.taskFor({Preserved::OneShortestPlan, target}, onWork).task, onWork);
  }

  const Subject &subject;
  Targets targets;
};

class CostProver final : public Engine {
public:
  explicit CostProver(const Subject &subject) : subject(subject) {}

  Verdict run(const Query & /*query*/, Supervisor &supervisor) override {
    return proof::boundCheapestLength(
        subject.taskFor({Preserved::OneCheapestPlan}, hookTo(supervisor)).task, supervisor);
  }

private:
  const Subject &subject;
};

} // namespace

std::unique_ptr<Engine> makeSearchEngine(const Subject &subject, statespace::Settings settings) {
  return std::make_unique<SearchEngine>(subject, std::move(settings));
}

std::unique_ptr<Engine> makeProver(const Subject &subject) {
  return std::make_unique<Prover>(subject);
}

std::unique_ptr<Engine> makeCostProver(const Subject &subject) {
  return std::make_unique<CostProver>(subject);
}

} // namespace al2lp
