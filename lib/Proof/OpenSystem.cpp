// The initial rules hold only under `fromStart`. Without it, whatever a state can inherit is
// chosen:
//
//   #initial.  at(1).      becomes      at(1) :- fromStart.
//                                       {at(X)} :- may_at(X), not fromStart.
//
// `may_at` has the rules of `at` without time, and without negations of what is timed or chosen, so
// it covers each real state.

#include "Proof/OpenSystem.h"

#include "Analysis/Relaxation.h"
#include "IR/Builtins.h"
#include "IR/Clock.h"
#include "IR/Decided.h"
#include "IR/Predicates.h"
#include "IR/Queries.h"
#include "Proof/Guesses.h"

#include <algorithm>
#include <set>
#include <utility>

namespace al2lp::open_system {
namespace {

const Name goalMissed = Name::builtin("goalMissed");
const Name differs = Name::builtin("differs");

void openFirstState(Program &program) {
  for (const Predicate predicate : inOrder(settledPredicates(program))) {
    const Atom any = mostGeneral(predicate);
    program.rules.push_back({Section::Always, atom(memory, {any.term}), {positive(any)}});
  }
  for (Rule &rule : program.rules)
    if (rule.section == Section::Initial)
      rule.body.emplace_back(positive(atom(fromStart)));
  for (const Predicate predicate : inOrder(inheritedPredicates(program))) {
    const Atom any = mostGeneral(predicate);
    program.rules.push_back(
        {Section::Initial, any, {positive(relaxed(any)), negative(atom(fromStart))}, Choice{}});
  }
  for (const Name flag : {fromStart, direct})
    program.rules.push_back({.head = atom(flag), .choice = Choice{}});
}

/// The grounder must decide the result. A guess about an atom that only some choice of statics
/// allows would otherwise force that choice, and hide the plans of all others.
void addRelaxedRules(Program &program) {
  const Decided decided(program);
  PredicateSet inexact = timedPredicates(program);
  inexact.merge(headsWhere(
      program, [&](const Rule &rule) { return !decided.contains(rule.head->predicate()); }));
  const auto widen = [](const Atom &read) { return std::vector{relaxed(read)}; };
  std::vector<Rule> added;
  for (const Rule &rule : program.rules)
    if (rule.head && inexact.contains(rule.head->predicate()) && rule.section != Section::Goal &&
        rule.head->term.name() != memory)
      added.push_back({.head = relaxed(*rule.head), .body = relaxedBody(rule, inexact, widen)});
  std::ranges::move(added, std::back_inserter(program.rules));
}

void watchGoal(Program &program) {
  const Atom acting = atom(builtin::acting);
  std::erase_if(program.rules, [&](const Rule &rule) {
    return rule.section == Section::Goal && rule.body == std::vector<Literal>{positive(acting)};
  });
  for (Rule &rule : program.rules)
    if (rule.section == Section::Goal) {
      rule.section = Section::Always;
      rule.head = rule.head.value_or(atom(goalMissed));
    }
  const Atom holds = atom(goalHolds);
  program.rules.push_back({Section::Always, holds, {negative(atom(goalMissed))}});
  program.rules.push_back({Section::Always, atom(planEnds), {positive(holds), negative(acting)}});
  program.rules.push_back({Section::Transition, {}, {positive(holds), positive(atom(direct))}});
}

/// These rules compare states, so they are added once time is an argument.
void forbidLoops(Program &stamped) {
  const Term now = builtin::now;
  const Term earlier = Term::variable("S");
  const Term item = Term::variable("X");
  const Term one = Term::integer(1);
  const Comparison isEarlier{
      earlier, Relation::Equal,
      Term::operation(Operator::Interval, {one, Term::operation(Operator::Subtract, {now, one})})};
  const Atom unlike = atom(differs, {earlier, now});
  for (const auto &[with, without] : {std::pair(earlier, now), std::pair(now, earlier)})
    stamped.rules.push_back({Section::Always,
                             unlike,
                             {isEarlier, positive(atom(memory, {item, with})),
                              negative(atom(memory, {item, without}))}});
  stamped.rules.push_back(
      {Section::Always, {}, {isEarlier, negative(unlike), positive(atom(direct))}});
}

} // namespace

Atom relaxed(const Atom &timed) {
  const Name name = timed.term.name();
  return atom(Name::builtin((name.isBuiltin() ? "may$" : "may_") + name.text()), timed.arguments());
}

SolverLiteral flagIn(const Unrolling &unrolling, Name flag) {
  return unrolling.literalOf(Term::symbol(flag)).value();
}

std::optional<SolverLiteral> inState(const Unrolling &unrolling, Name name, int state) {
  return unrolling.literalOf(Term::symbol(name, {Term::integer(state)}));
}

std::optional<Script> scriptFor(Program lowered, Guesses guesses) {
  // At level 0 a game's step would also derive the state after it.
  Compiled compiled{std::move(lowered), {{.level = 1}}};
  Program &program = compiled.program;
  program.minimized.clear();
  replaceTimeByClock(program);
  if (std::ranges::any_of(program.rules, mentionsNow))
    return std::nullopt;
  runNamedPasses(compiled, {"require-score", "propagate-time"});
  std::set<Predicate> watched = inOrder(inheritedPredicates(program));
  for (const Function &function : program.functions)
    if (function.kind == FunctionKind::Event)
      watched.insert(function.predicate());
  openFirstState(program);
  runNamedPasses(compiled, {"expand-functions", "expand-actions"});
  addRelaxedRules(program);
  if (guesses == Guesses::With)
    addGuesses(program, watched);
  watchGoal(program);
  program.shown.clear();
  runNamedPasses(compiled, {"stamp-time"});
  forbidLoops(program);
  runNamedPasses(compiled, {"rename"});
  return Script(std::move(compiled));
}

} // namespace al2lp::open_system
