#include "Driver/Replay/Rehearsal.h"

#include "IR/Builtins.h"
#include "Passes/FunctionParts.h"
#include "Plan/Board.h"

#include <fmt/format.h>

#include <algorithm>

namespace al2lp {
namespace {

/// `planned(Action, Value, Step)` and `plannedStep(Step)`: the answer's plan.
const Name planned = Name::builtin("planned");
const Name plannedStep = Name::builtin("plannedStep");
/// `claimed(Function, Value)` and `claimed(Function, Value, State)`: the answer's other atoms.
const Name claimed = Name::builtin("claimed");
/// `allowed(Function, Value)`: a value that a shown function may have, by the answer.
const Name allowed = Name::builtin("allowed");

/// Solving turns atoms into facts, which keeps the next states small, but it goes over all states
/// so far. So it waits until the new work is this part of the old.
constexpr std::size_t unsettledShare = 8;

void requireSame(Program &program, Section section, const Atom &shown, const Atom &claim) {
  program.rules.push_back({.section = section, .body = {positive(shown), negative(claim)}});
  program.rules.push_back({.section = section, .body = {positive(claim), negative(shown)}});
}

/// The answer's values are all that a choice is left, which keeps the ground program small.
void narrowChoices(Program &program) {
  std::unordered_set<Name> shown;
  for (const Rule &rule : program.rules)
    if (rule.head && rule.head->term.name() == builtin::value)
      shown.insert(rule.head->arguments().front().name());
  for (Rule &rule : program.rules)
    if (rule.choice && shown.contains(rule.head->term.name())) {
      const auto arguments = rule.head->arguments();
      const Term subject = rule.head->term.withArguments(arguments.first(arguments.size() - 1));
      rule.choice->conditions.push_back(atom(allowed, {subject, arguments.back()}));
    }
  for (const Function &function : program.functions)
    if (shown.contains(function.name) && function.defaultValue) {
      const FunctionParts parts(function);
      program.rules.push_back(
          {.head = atom(allowed, {parts.at(function.name).term, *function.defaultValue}),
           .body = parts.inDomain({})});
    }
}

void requireClaimedValues(Program &program) {
  const Term subject = Term::variable("F");
  const Term value = Term::variable("V");
  narrowChoices(program);
  const Atom claim = atom(claimed, {subject, value});
  program.rules.push_back({.head = atom(allowed, {subject, value}), .body = {positive(claim)}});
  requireSame(program, Section::Static, atom(builtin::value, {subject, value}), claim);
  if (program.policy == ActionPolicy::Timeless)
    return;
  program.timed.push_back({builtin::valueAt, 2});
  requireSame(program, Section::Always, atom(builtin::valueAt, {subject, value}),
              atom(claimed, {subject, value, builtin::now}));
}

void takeActionsFromPlan(Program &program) {
  const Term action = Term::variable("A");
  const Term value = Term::variable("V");
  std::erase_if(program.rules, [](const Rule &rule) {
    return rule.head && rule.head->term.name() == builtin::legal;
  });
  program.rules.push_back({.section = Section::Always,
                           .head = atom(builtin::does, {action, value}),
                           .body = {positive(atom(planned, {action, value, builtin::now}))}});
  program.rules.push_back({.section = Section::Always,
                           .head = atom(builtin::acting),
                           .body = {positive(atom(plannedStep, {builtin::now}))}});
}

std::vector<Term> factsOf(const Answer &answer, std::size_t length) {
  std::vector<Term> facts;
  for (std::size_t i = 0; i < length; ++i) {
    const Term step = Term::integer(static_cast<std::int32_t>(i + 1));
    facts.push_back(Term::symbol(plannedStep, {step}));
    for (const auto &[action, value] : answer.steps[i])
      facts.push_back(Term::symbol(planned, {action, value, step}));
  }
  for (const Term value : answer.values)
    facts.push_back(Term::symbol(claimed, value.arguments()));
  return facts;
}

/// Gathers the atoms that a run is read from, and sorts the true ones into it.
class RunReader {
public:
  RunReader(Unrolling &unrolling, const Vocabulary &vocabulary, Run &run)
      : unrolling(&unrolling), run(&run) {
    for (const SolverAtom &shown : unrolling.atoms({builtin::value, 2}))
      watched.push_back(
          {shown.literal, {shown.term.arguments()[0], shown.term.arguments()[1]}, &run.values});
    for (const Function &function : vocabulary.functions()) {
      const bool drawable =
          function.domain.size() == 2 && isSmall(function.domain[0]) && isSmall(function.domain[1]);
      hasBoard = hasBoard || drawable;
      if (function.kind == FunctionKind::Static ? drawable : function.kind != FunctionKind::Action)
        watch(function);
    }
    if (hasBoard)
      for (const Function &function : vocabulary.functions())
        noteSorts(function);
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
    }
  }

private:
  struct Watched {
    SolverLiteral literal;
    Assignment assignment;
    Assignments *list;
  };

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
        State &state = run->states[static_cast<std::size_t>(arguments.back().value() - 1)];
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
  bool hasBoard = false;
};

} // namespace

Compiled scriptedProgram(Program lowered, Claim claim) {
  Compiled compiled{std::move(lowered), {{.show = claim.shown.value_or(Shown::Actions)}}};
  Program &program = compiled.program;
  runNamedPasses(compiled, {"propagate-time", "choose-shown"});
  if (claim.shown)
    requireClaimedValues(program);
  runNamedPasses(compiled, {"expand-functions"});
  if (program.policy != ActionPolicy::Timeless)
    takeActionsFromPlan(program);
  program.shown.clear();
  program.stage = Stage::Expanded;
  return compiled;
}

Script finishScript(Compiled scripted) {
  runNamedPasses(scripted, {"stamp-time", "rename"});
  return Script(std::move(scripted));
}

Rehearsal::Rehearsal(const Script &script, const Answer &answer, std::size_t length)
    : unrolling(script, {}, [count = work] { return ++*count > 0; }), script(&script),
      answer(&answer) {
  unrolling.addFacts(factsOf(answer, length));
  unrolling.start();
}

bool Rehearsal::reach(std::size_t states) {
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

std::optional<Finding::Cause> Rehearsal::misfit(const Assignment &action,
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

Run Rehearsal::read(const Problem &problem, bool complete) {
  Run run;
  run.states.resize(static_cast<std::size_t>(std::max(unrolling.states(), 1)));
  run.steps.assign(answer->steps.begin(), answer->steps.begin() + (std::ssize(run.states) - 1));
  const std::vector<SolverLiteral> goal =
      complete ? unrolling.goal() : std::vector<SolverLiteral>();
  const RunReader reader(unrolling, problem.vocabulary, run);
  const auto onModel = [&](const Model &model) {
    reader.read(model);
    if (complete && !problem.program.minimized.empty())
      run.cost = model.cost().value_or(0);
    return complete && model.cost() && (!answer->cost || model.cost() > answer->cost);
  };
  run.goalMet = complete && unrolling.solver.solve(goal, onModel);
  if (!run.goalMet)
    unrolling.solver.solve({}, onModel);
  reader.sort();
  return run;
}

} // namespace al2lp
