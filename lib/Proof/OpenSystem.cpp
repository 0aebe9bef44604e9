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
#include "IR/Decided.h"
#include "IR/Predicates.h"
#include "IR/Queries.h"
#include "Proof/Guesses.h"

#include <algorithm>
#include <set>
#include <utility>

namespace al2lp::open_system {
namespace {

const Name clock = Name::builtin("clock");
const Name goalMissed = Name::builtin("goalMissed");
const Name differs = Name::builtin("differs");

/// Rules for given states make time matter, but only up to the last such state. A counter that
/// stops after it takes time's place. Fails if time is used in any other way.
bool replaceTimeByClock(Program &program) {
  const Term time = Term::variable(Name::builtin("T"));
  std::int64_t last = 0;
  bool isLeft = false;
  for (Rule &rule : program.rules) {
    bool isTimed = false;
    for (Literal &literal : rule.body)
      if (auto *test = std::get_if<Comparison>(&literal);
          test != nullptr && test->left == builtin::now && test->right.isInteger()) {
        last = std::max(last, std::int64_t{test->right.value()} + 1);
        test->left = time;
        isTimed = true;
      }
    if (isTimed)
      rule.body.emplace_back(positive(atom(clock, {time})));
    isLeft = isLeft || mentionsNow(rule);
  }
  if (last == 0 || isLeft || !std::in_range<std::int32_t>(last))
    return last == 0 && !isLeft;
  const Term one = Term::integer(1);
  const Term end = Term::integer(static_cast<std::int32_t>(last));
  const Atom stopped = atom(clock, {end});
  program.rules.push_back({Section::Initial, atom(clock, {one})});
  program.rules.push_back({Section::Transition,
                           atom(clock, {Term::operation(Operator::Add, {time, one})}).prime(),
                           {positive(atom(clock, {time})), Comparison{time, Relation::Less, end}}});
  program.rules.push_back({Section::Transition, stopped.prime(), {positive(stopped)}});
  return true;
}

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
  if (!replaceTimeByClock(program))
    return std::nullopt;
  runNamedPasses(compiled, {"propagate-time"});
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
