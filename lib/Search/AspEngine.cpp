#include "Engine/Merit.h"
#include "IR/Builtins.h"
#include "Search/Engines.h"
#include "Search/WorkWhile.h"

#include <fmt/format.h>

#include <bit>

namespace al2lp {
namespace {

using namespace engine;

/// From this many states on, the engine asks now and then whether any run is that long.
constexpr unsigned firstProbe = 64;
constexpr int probeConflictsPerState = 50;

/// clasp's configurations, the most useful first.
constexpr auto configurations =
    std::to_array<std::string_view>({"tweety", "trendy", "jumpy", "crafty", "handy", "frumpy"});

/// Whether the rules, even without the goal, allow no run of this length, and so no longer one.
bool hasEnded(Unrolling &unrolling) {
  Solver &solver = unrolling.solver;
  const auto states = static_cast<unsigned>(unrolling.states());
  if (states >= firstProbe && std::has_single_bit(states)) {
    solver.configure("solve.solve_limit", std::to_string(states * probeConflictsPerState));
    solver.solve();
    solver.configure("solve.solve_limit", "umax");
  }
  return solver.isConflicting();
}

class AspEngine final : public Engine {
public:
  AspEngine(const Subject &subject, const Vocabulary &vocabulary, AspSettings settings)
      : subject(subject), vocabulary(vocabulary), settings(std::move(settings)),
        targets(subject.targets()) {}

  Verdict run(const Query &query, Supervisor &supervisor) override {
    const auto open = [&] { return openAmong(targets, query, supervisor); };
    for (Targets left; !(left = open()).empty();) {
      const std::optional<int> target = settings.climbs ? left.front() : nextAmong(left, targets);
      if (settings.climbs && target == targets.back())
        return Verdict::GaveUp;
      const auto isLast = [&] { return query.quality != Quality::AnyPlan && open().empty(); };
      bool isDone = false;
      workWhile(
          supervisor,
          [&] {
            const std::optional<Merit> best = supervisor.best();
            return std::ranges::contains(open(), target) ||
                   (best && best->score == target && isLast());
          },
          [&](const WorkHook &onWork) {
            pursue(target, query, supervisor, onWork);
            isDone = true;
          });
      const std::optional<Merit> best = supervisor.best();
      if (isDone && best && best->score == target && open().empty())
        return Verdict::Optimal;
    }
    const std::optional<Merit> best = supervisor.best();
    if (!best)
      return Verdict::NoPlanWithinSteps;
    if (query.quality != Quality::AnyPlan)
      pursue(best->score, query, supervisor, hookTo(supervisor));
    return Verdict::Optimal;
  }

  Verdict list(const Listing &listing, Supervisor &supervisor) override {
    const auto &[query, best] = listing;
    const WorkHook onWork = hookTo(supervisor);
    const bool keepsAll = subject.options().plans == PlanPromise::Every;
    const SolverProgram script =
        scriptFor(best.score, keepsAll ? PlanPromise::Every : PlanPromise::Shortest, onWork);
    std::vector<std::string> arguments{"--project=show"};
    if (best.cost)
      arguments.push_back(fmt::format("--opt-mode=enum,{}", *best.cost));
    Unrolling unrolling = start(script, std::move(arguments), onWork);
    for (int length = query.horizon.value_or(0); length <= best.steps; ++length) {
      if (script.isIncremental)
        unrolling.addState();
      if ((length == best.steps || query.quality == Quality::Cheapest) &&
          solve(unrolling, script, length, [&](FoundPlan plan, const Model &) {
            plan.merit.score = best.score;
            supervisor.report(std::move(plan));
            return true;
          }))
        return Verdict::Optimal;
    }
    return Verdict::NoPlanWithinSteps;
  }

private:
  [[nodiscard]] SolverProgram scriptFor(std::optional<int> target, PlanPromise promise,
                                        const WorkHook &onWork) const {
    // The analyses of -O2 would take the time that low scores need.
    return SolverProgram(subject.compiledFor(target, promise, settings.climbs ? 1 : 2, onWork),
                         settings.joins);
  }

  [[nodiscard]] PlanPromise promiseFor(const Query &query) const {
    const PlanPromise promise = subject.options().plans;
    // Exists-steps win where moves are independent, and single moves where they are not.
    const bool skipsSteps = query.quality == Quality::AnyPlan && !query.maxSteps &&
                            promise == PlanPromise::Any && settings.lane % 2 == 0;
    return promise == PlanPromise::Every || skipsSteps ? promise : PlanPromise::OneShortest;
  }

  [[nodiscard]] Unrolling start(const SolverProgram &script, std::vector<std::string> arguments,
                                const WorkHook &onWork) const {
    const std::size_t lane = settings.lane;
    arguments.push_back(
        fmt::format("--configuration={}", configurations[lane % configurations.size()]));
    if (lane >= configurations.size())
      arguments.insert(arguments.end(), {"--rand-freq=0.01", fmt::format("--seed={}", lane)});
    if (!script.isIncremental)
      arguments.emplace_back("--single-shot");
    Unrolling unrolling(script, arguments, onWork);
    unrolling.start();
    return unrolling;
  }

  /// Hands over the plans of the latest length for as long as `take` asks for more. Returns whether
  /// there is one.
  template <class Take>
  bool solve(Unrolling &unrolling, const SolverProgram &script, int length,
             const Take &take) const {
    const std::vector<SolverLiteral> goal = unrolling.goal();
    const std::vector<SolverAtom> costs = unrolling.costAtoms();
    return unrolling.solver.solve(goal, [&](const Model &model) {
      std::optional<Answer> answer = readAnswer(model.shown(), length, script, vocabulary);
      if (!answer)
        throw InternalError("the solver showed an atom that is no part of a plan");
      FoundPlan plan{{}, {static_cast<int>(answer->steps.size())}, std::move(answer->values)};
      for (const Assignments &step : answer->steps) {
        std::vector<Term> &actions = plan.steps.emplace_back();
        for (const auto &[action, value] : step)
          actions.push_back(Term::symbol(builtin::does, {action, value}));
      }
      if (!subject.program().minimized.empty())
        plan.merit.cost = model.sumOf(costs);
      return take(std::move(plan), model);
    });
  }

  void report(FoundPlan plan, std::optional<int> target, Supervisor &supervisor) const {
    plan.merit.score = target;
    supervisor.report(plan);
    if (target != targets.back() && settings.scoreOf) {
      plan.merit.score = settings.scoreOf(answerOf(plan, vocabulary));
      supervisor.report(std::move(plan));
    }
  }

  /// Goes on until no plan with just the target's score can beat the best.
  void pursue(std::optional<int> target, const Query &query, Supervisor &supervisor,
              const WorkHook &onWork) const {
    const SolverProgram script = scriptFor(target, promiseFor(query), onWork);
    Unrolling unrolling = start(script, {}, onWork);
    bool isMet = false;
    for (int length = query.horizon.value_or(0);; ++length) {
      const Bounds bounds = supervisor.bounds(target);
      std::optional<Merit> best = supervisor.best();
      if (best && best->score < target)
        best.reset();
      const auto lowerCost = best.and_then(&Merit::cost).transform([](auto c) { return c - 1; });
      if (best &&
          (best->score > target || !beats({length, lowerCost, best->score}, best, query.quality) ||
           length > bounds.enoughSteps.value_or(noPlan)))
        return;
      if (script.isIncremental)
        unrolling.addState();
      if (script.kept == PlanPromise::Any || length >= bounds.leastSteps) {
        // Until a length has a plan, a search without a bound on the cost can rule it out.
        isMet = isMet || (best && best->steps <= length);
        if (isMet && lowerCost)
          unrolling.solver.configure("solve.opt_mode", fmt::format("opt,{}", *lowerCost));
        isMet |= solve(unrolling, script, length, [&](FoundPlan plan, const Model &model) {
          report(std::move(plan), target, supervisor);
          return model.isOptimised();
        });
      }
      const bool isLongest = script.isIncremental
                                 ? length == script.provedBound || hasEnded(unrolling)
                                 : vocabulary.isTimeless();
      if (!isMet)
        supervisor.report(Bounds{.leastSteps = isLongest ? noPlan : script.refutedBy(length) + 1,
                                 .score = target});
      if (isLongest || length == query.maxSteps)
        return;
    }
  }

  const Subject &subject;
  const Vocabulary &vocabulary;
  AspSettings settings;
  Targets targets;
};

} // namespace

std::unique_ptr<Engine> makeAspEngine(const Subject &subject, const Vocabulary &vocabulary,
                                      AspSettings settings) {
  return std::make_unique<AspEngine>(subject, vocabulary, std::move(settings));
}

Answer answerOf(const FoundPlan &plan, const Vocabulary &vocabulary) {
  Answer answer{.values = plan.values.value_or(std::vector<Term>()), .cost = plan.merit.cost};
  for (const std::vector<Term> &actions : plan.steps) {
    Assignments &step = answer.steps.emplace_back();
    for (const Term action : actions)
      step.push_back({action.arguments()[0], action.arguments()[1]});
    vocabulary.putInOrder(step);
  }
  return answer;
}

} // namespace al2lp
