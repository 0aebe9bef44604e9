// iclingo minimises only what its first step grounds. So the base chooses a budget in binary and
// minimises that, and the goal demands that all costs so far fit in it:
//
//   #minimize cost/2.          becomes      {budget(1)}. {budget(2)}. {budget(4)}. ...
//   cost(W,t) :- body.                      cost(W,t) :- body.
//                                           #minimize budget/1.
//                                           #goal. charge(W,cost(W,T),t) :- cost(W,T).
//                                                  charge(0-W,budget(W),t) :- budget(W).
//                                                  :- 1 {charge(W,Item,t) = W}.
//
// Each plan has a budget that fits, and the least of them is its cost.

#include "IR/Builtins.h"
#include "IR/NameSupply.h"
#include "IR/Timed.h"
#include "Passes/Pass.h"

#include <fmt/format.h>

#include <algorithm>

namespace al2lp {
namespace {

/// The weights of one sum must add up within 32 bits, and the costs need their share.
constexpr int budgetBits = 30;

const Term weight = Term::variable("Cost");

PredicateSet headsIn(const Program &program, Section section) {
  PredicateSet heads;
  for (const Rule &rule : program.rules)
    if (rule.head && rule.section == section)
      heads.insert(rule.head->predicate());
  return heads;
}

void addBudget(Program &program, Name budget) {
  const auto addBit = [&](int value) {
    program.rules.push_back({.head = atom(budget, {Term::integer(value)}),
                             .choice = Choice(),
                             .note = Name("A budget for the whole plan, in binary.")});
  };
  if (program.hasGains)
    addBit(-(1 << (budgetBits - 1)));
  for (int bit = 0; bit < budgetBits; ++bit)
    addBit(1 << bit);
}

/// An earlier step's goal atoms can linger as facts, so those are read at this step alone.
Atom anyAtomOf(Predicate cost, bool isGoal) {
  std::vector<Term> arguments{weight};
  while (arguments.size() < cost.arity)
    arguments.push_back(Term::variable(fmt::format("X{}", arguments.size())));
  if (isGoal)
    arguments.back() = builtin::now;
  return atom(cost.name, arguments);
}

} // namespace

bool boundCosts(Program &program, PassContext &context) {
  if (context.options.target != Target::Iclingo || program.minimized.empty())
    return false;
  const PredicateSet ofSteps = headsIn(program, Section::Always);
  const PredicateSet ofGoal = headsIn(program, Section::Goal);
  if (std::ranges::none_of(program.minimized, [&](Predicate cost) {
        return ofSteps.contains(cost) || ofGoal.contains(cost);
      }))
    return false;

  NameSupply names(program);
  const Name budget = names.fresh("budget");
  const Name charge = names.fresh("charge");
  const auto addToGoal = [&](std::optional<Atom> head, Literal body) {
    program.rules.push_back({.section = Section::Goal,
                             .head = head,
                             .body = {std::move(body)},
                             .note = Name("The costs so far fit in the budget.")});
  };
  addBudget(program, budget);
  for (const Predicate cost : program.minimized) {
    const Atom paid = anyAtomOf(cost, ofGoal.contains(cost));
    addToGoal(atom(charge, {weight, paid.term, builtin::now}), positive(paid));
  }
  const Atom granted = atom(budget, {weight});
  const Term refund = Term::operation(Operator::Subtract, {Term::integer(0), weight});
  addToGoal(atom(charge, {refund, granted.term, builtin::now}), positive(granted));
  addToGoal({}, Aggregate{.atom = atom(charge, {weight, Term::variable("Item"), builtin::now}),
                          .weight = weight,
                          .lower = Term::integer(1)});
  program.minimized = {granted.predicate()};
  return true;
}

} // namespace al2lp
