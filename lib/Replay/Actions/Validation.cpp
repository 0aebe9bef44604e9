#include "Replay/Actions/Validation.h"

#include "IR/Builtins.h"
#include "Plan/Board.h"
#include "Replay/Actions/FollowAnswer.h"

#include <fmt/format.h>

#include <algorithm>

namespace al2lp {
namespace {

/// Solving turns atoms into facts, which keeps the next states small, but it goes over all states
/// so far. So it waits until the new work is this part of the old.
constexpr std::size_t unsettledShare = 8;

/// Gathers the atoms that a run is read from, and sorts the true ones into it.
class RunReader {
public:
  RunReader(Unrolling &unrolling, const Vocabulary &vocabulary, Run &run)
      : unrolling(&unrolling), run(&run) {
    for (const SolverAtom &shown : unrolling.atoms({builtin::value, 2}))
      watched.push_back(
          {shown.literal, {shown.term.arguments()[0], shown.term.arguments()[1]}, &run.values});
    for (const SolverAtom &shown : unrolling.atoms({builtin::valueAt, 3})) {
      const auto arguments = shown.term.arguments();
      watched.push_back(
          {shown.literal, {arguments[0], arguments[1]}, &stateAt(arguments[2]).shown});
    }
    for (const Function &function : vocabulary.functions()) {
      noteSorts(function);
      const bool drawable =
          function.domain.size() == 2 && isSmall(function.domain[0]) && isSmall(function.domain[1]);

      if (function.kind == FunctionKind::Static ? drawable : function.kind != FunctionKind::Action)
        watch(function);
    }
  }

  void read(const Model &model) const {
    for (const Watched &entry : watched)
      entry.list->clear();
    for (const Watched &entry : watched)
      if (model.isTrue(entry.literal))
        entry.list->push_back(entry.assignment);
  }

  void sort() const {
    std::ranges::sort(run->values);
    for (State &state : run->states) {
      std::ranges::sort(state.fluents);
      std::ranges::sort(state.events);
      std::ranges::sort(state.shown);
    }
  }

private:
  struct Watched {
    SolverLiteral literal;
    Assignment assignment;
    Assignments *list;
  };

  State &stateAt(Term number) { return run->states[static_cast<std::size_t>(number.value() - 1)]; }

  bool isSmall(Name sort) {
    const auto [entry, isNew] = run->sorts.try_emplace(sort);
    if (isNew)
      if (const auto members = unrolling->atoms({sort, 1}); members.size() <= boardSizeLimit)
        for (const SolverAtom &member : members)
          entry->second.push_back(member.term.arguments().front());
    return !entry->second.empty();
  }

  void noteSorts(const Function &function) {
    if (function.domain.size() <= 2 &&
        std::ranges::all_of(function.domain, [this](Name sort) { return isSmall(sort); }))
      isSmall(function.range);
  }

  void watch(const Function &function) {
    const std::size_t arity = function.domain.size();
    const bool timed = function.kind != FunctionKind::Static;
    for (const SolverAtom &atom : unrolling->atoms({function.name, arity + (timed ? 2 : 1)})) {
      const auto arguments = atom.term.arguments();
      if (arguments[arity] == function.defaultValue &&
          (arity > 0 || function.kind != FunctionKind::Fluent))
        continue;
      Assignments *list = &run->scenery;
      if (timed) {
        State &state = stateAt(arguments.back());
        list = function.kind == FunctionKind::Fluent ? &state.fluents : &state.events;
      }
      watched.push_back({atom.literal,
                         {atom.term.withArguments(arguments.first(arity)), arguments[arity]},
                         list});
    }
  }

  Unrolling *unrolling;
  Run *run;
  std::vector<Watched> watched;
};

} // namespace

Validation::Validation(const SolverProgram &script, const Answer &answer, std::size_t length)
    : unrolling(script, {}, [count = work](std::int64_t) { ++*count; }), script(&script),
      answer(&answer) {
  unrolling.addFacts(factsOf(answer, length));
  unrolling.start();
}

bool Validation::reach(std::size_t states) {
  std::size_t settled = 0;
  for (std::size_t state = 1; script->isIncremental && state <= states; ++state) {
    unrolling.addState();
    if (state == states || *work - settled < settled / unsettledShare)
      continue;
    if (!unrolling.solver.solve())
      return false;
    settled = *work;
  }
  return unrolling.solver.solve();
}

std::optional<Finding::Cause> Validation::misfit(const Assignment &action,
                                                 const Vocabulary &vocabulary) const {
  const auto arguments = action.subject.arguments();
  const Function *function = vocabulary.function(action.subject.name());
  if (function == nullptr || function->kind != FunctionKind::Action ||
      function->domain.size() != arguments.size() || function->defaultValue == action.value)
    return Finding::Cause{{}, fmt::format("`{}` is no action", vocabulary.spellValue(action))};
  for (std::size_t i = 0; i <= arguments.size(); ++i) {
    const bool isValue = i == arguments.size();
    const Term member = isValue ? action.value : arguments[i];
    if (!unrolling.literalOf(
            Term::symbol(isValue ? function->range : function->domain[i], {member})))
      return Finding::Cause{function->origin,
                            fmt::format("`{}` is outside the {} of `{}`", vocabulary.spell(member),
                                        isValue ? "range" : "domain", function->name)};
  }
  return std::nullopt;
}

Run Validation::read(const Problem &problem, bool complete) {
  Run run;
  run.states.resize(static_cast<std::size_t>(std::max(unrolling.states(), 1)));
  run.steps.assign(answer->steps.begin(), answer->steps.begin() + (std::ssize(run.states) - 1));
  const std::vector<SolverLiteral> goal =
      complete ? unrolling.goal() : std::vector<SolverLiteral>();
  const RunReader reader(unrolling, problem.vocabulary, run);
  const std::vector<SolverAtom> costs = unrolling.costAtoms();
  const auto onModel = [&](const Model &model) {
    reader.read(model);
    if (complete && !problem.program.minimized.empty())
      run.cost = model.sumOf(costs);
    return complete && model.isOptimised() && (!answer->cost || run.cost > answer->cost);
  };
  run.goalMet = complete && unrolling.solver.solve(goal, onModel);
  if (!run.goalMet)
    unrolling.solver.solve({}, onModel);
  reader.sort();
  return run;
}

} // namespace al2lp
