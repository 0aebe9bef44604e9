#include "Search/Search.h"

#include <fmt/format.h>

#include <bit>

namespace al2lp {
namespace {

/// From this many states on, the search asks now and then whether any run is that long.
constexpr unsigned firstProbe = 64;
constexpr int probeConflictsPerState = 50;

/// The program is not told the bound on steps, so that what it rules out holds for all lengths.
Script scriptFor(Program lowered, PassOptions options) {
  options.target = Target::Clingo;
  options.maxSteps.reset();
  return Script(compile(std::move(lowered), options));
}

class Search {
public:
  Search(Program lowered, const Vocabulary &vocabulary, const Strategy &strategy,
         const SearchEvents &events)
      : vocabulary(&vocabulary), strategy(&strategy), events(&events),
        hasCosts(!lowered.minimized.empty()),
        script(scriptFor(std::move(lowered), strategy.passes)) {}

  SearchEnd run() {
    Unrolling unrolling = start(hasCosts ? std::vector<std::string>() : enumerationArguments());
    const std::optional<int> bound = strategy->passes.maxSteps;
    for (length = strategy->passes.horizon.value_or(0);; ++length) {
      if (script.isIncremental)
        unrolling.addState();
      if (hasCosts ? optimise(unrolling) : enumerate(unrolling, isShortest())) {
        if (!hasCosts)
          return SearchEnd::Found;
      } else if (!cheapest && script.isIncremental) {
        if (length == script.maxSteps || hasEnded(unrolling))
          return SearchEnd::Impossible;
        if (events->onRefuted)
          events->onRefuted(script.refutedBy(length));
      }
      if (!script.isIncremental || (bound ? length == *bound : cheapest.has_value()))
        break;
    }
    if (!cheapest)
      return vocabulary->isTimeless() ? SearchEnd::Impossible : SearchEnd::OutOfSteps;
    reportCheapest();
    return SearchEnd::Found;
  }

private:
  [[nodiscard]] Unrolling start(std::vector<std::string> arguments) const {
    arguments.insert(arguments.end(), strategy->arguments.begin(), strategy->arguments.end());
    if (!script.isIncremental)
      arguments.emplace_back("--single-shot");
    Unrolling unrolling(script, arguments, events->onWork);
    unrolling.start();
    return unrolling;
  }

  [[nodiscard]] std::vector<std::string> enumerationArguments() const {
    return strategy->count == 1 ? std::vector<std::string>()
                                : std::vector<std::string>{"--project=show"};
  }

  [[nodiscard]] bool isShortest() const {
    return script.isIncremental && script.kept != PlanPromise::Any && !cheapest;
  }

  [[nodiscard]] Answer answerIn(const Model &model, std::span<const SolverAtom> costs) const {
    std::optional<Answer> answer = readAnswer(model.shown(), length, script, *vocabulary);
    if (!answer)
      throw InternalError("the solver showed an atom that is no part of a plan");
    if (hasCosts)
      answer->cost = model.sumOf(costs);
    return std::move(*answer);
  }

  bool enumerate(Unrolling &unrolling, bool shortest) const {
    std::size_t found = 0;
    const std::vector<SolverLiteral> goal = unrolling.goal();
    const std::vector<SolverAtom> costs = unrolling.costAtoms();
    return unrolling.solver.solve(goal, [&](const Model &model) {
      if (events->onFound)
        events->onFound({answerIn(model, costs), shortest, hasCosts});
      return ++found != strategy->count;
    });
  }

  /// Looks for plans of the current length that are cheaper than all before.
  bool optimise(Unrolling &unrolling) {
    const bool shortest = isShortest();
    if (cheapest)
      unrolling.solver.configure("solve.opt_mode",
                                 fmt::format("opt,{}", *cheapest->answer.cost - 1));
    const std::vector<SolverLiteral> goal = unrolling.goal();
    const std::vector<SolverAtom> costs = unrolling.costAtoms();
    return unrolling.solver.solve(goal, [&](const Model &model) {
      Candidate candidate{answerIn(model, costs), shortest};
      if (!cheapest || candidate.answer.cost < cheapest->answer.cost) {
        cheapest = std::move(candidate);
        if (events->onImproved)
          events->onImproved(*cheapest);
      }
      return model.isOptimised();
    });
  }

  void reportCheapest() {
    cheapest->cheapest = true;
    if (strategy->count == 1) {
      if (events->onFound)
        events->onFound(*cheapest);
      return;
    }
    std::vector<std::string> arguments = enumerationArguments();
    arguments.push_back(fmt::format("--opt-mode=enum,{}", *cheapest->answer.cost));
    Unrolling unrolling = start(arguments);
    length = static_cast<int>(cheapest->answer.steps.size());
    while (script.isIncremental && unrolling.states() <= length)
      unrolling.addState();
    enumerate(unrolling, cheapest->shortest);
  }

  /// Whether the rules, even without the goal, allow no run of this length, and so no longer one.
  static bool hasEnded(Unrolling &unrolling) {
    Solver &solver = unrolling.solver;
    const auto states = static_cast<unsigned>(unrolling.states());
    if (states >= firstProbe && std::has_single_bit(states)) {
      solver.configure("solve.solve_limit", std::to_string(states * probeConflictsPerState));
      solver.solve();
      solver.configure("solve.solve_limit", "umax");
    }
    return solver.isConflicting();
  }

  const Vocabulary *vocabulary;
  const Strategy *strategy;
  const SearchEvents *events;
  bool hasCosts;
  Script script;
  int length = 0;
  std::optional<Candidate> cheapest;
};

} // namespace

SearchEnd search(Program lowered, const Vocabulary &vocabulary, const Strategy &strategy,
                 const SearchEvents &events) {
  return Search(std::move(lowered), vocabulary, strategy, events).run();
}

} // namespace al2lp
