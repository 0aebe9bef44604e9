// iclingo minimises only what its first step grounds. So the base chooses a budget in binary and
// minimises that, and the goal demands that all costs so far add up to it:
//
//   #minimize cost/2.          becomes      {budget(1)}. {budget(2)}. {budget(4)}. ...
//   cost(W,t) :- body.                      cost(W,t) :- body.
//                                           #minimize budget/1.
//                                           #goal. charge(W,cost(W,T),t) :- cost(W,T).
//                                                  charge(0-W,budget(W),t) :- budget(W).
//                                                  :- the charges do not add up to 0.
//
// Each plan has one budget, its cost. If larger ones fitted too, iclingo could count down to it
// from 2^31, one answer at a time.
//
// iclingo silently overflows when the weights that a sum could have pass 32 bits together. So the
// charges are added as in long addition: their low halves, then their high halves with a carry.

#include "IR/Builtins.h"
#include "IR/NameSupply.h"
#include "IR/Timed.h"
#include "Passes/Pass.h"

#include <fmt/format.h>

#include <algorithm>

namespace al2lp {
namespace {

constexpr int budgetBits = 31;
constexpr int carryBits = 15;

const Term radix = Term::integer(1 << 15);
const Term amount = Term::variable("Cost");
const Term item = Term::variable("Item");

PredicateSet headsIn(const Program &program, Section section) {
  PredicateSet heads;
  for (const Rule &rule : program.rules)
    if (rule.head && rule.section == section)
      heads.insert(rule.head->predicate());
  return heads;
}

Term negated(Term term) { return Term::operation(Operator::Subtract, {Term::integer(0), term}); }

/// An earlier step's goal atoms can linger as facts, so those are read at this step alone.
Atom anyAtomOf(Predicate cost, bool isGoal) {
  std::vector<Term> arguments{amount};
  while (arguments.size() < cost.arity)
    arguments.push_back(Term::variable(fmt::format("X{}", arguments.size())));
  if (isGoal)
    arguments.back() = builtin::now;
  return atom(cost.name, arguments);
}

class Budget {
public:
  explicit Budget(Program &program) : program(program), names(program) {}

  void replaceCosts(const PredicateSet &ofGoal) {
    const Atom budget = chooseNumber("budget", budgetBits);
    const Atom carry = chooseNumber("carry", carryBits);
    const Name charge = names.fresh("charge");
    for (const Predicate cost : program.minimized)
      addEntry(charge, amount, anyAtomOf(cost, ofGoal.contains(cost)));
    addEntry(charge, negated(amount), budget);

    const Atom charged = atom(charge, {amount, item, builtin::now});
    addColumn("low_half", Term::operation(Operator::Modulo, {amount, radix}), charged,
              negated(Term::operation(Operator::Multiply, {amount, radix})), carry);
    addColumn("high_half", Term::operation(Operator::Divide, {amount, radix}), charged, amount,
              carry);
    program.minimized = {budget.predicate()};
  }

private:
  /// The number is the sum of the true atoms' arguments. With gains, its top bit is a sign.
  Atom chooseNumber(std::string_view hint, int bits) {
    const Name name = names.fresh(hint);
    for (int bit = 0; bit < bits; ++bit) {
      const int sign = program.hasGains && bit == bits - 1 ? -1 : 1;
      program.rules.push_back(
          {.head = atom(name, {Term::integer(sign * (1 << bit))}),
           .choice = Choice(),
           .note = Name(fmt::format("The {} for all costs, in binary.", hint))});
    }
    return atom(name, {amount});
  }

  void addToGoal(std::optional<Atom> head, Literal body) {
    program.rules.push_back({.section = Section::Goal,
                             .head = head,
                             .body = {std::move(body)},
                             .note = Name("The costs so far add up to the budget.")});
  }

  void addEntry(Name list, Term weight, const Atom &source) {
    addToGoal(atom(list, {weight, source.term, builtin::now}), positive(source));
  }

  void addColumn(std::string_view hint, Term digit, const Atom &charged, Term carried,
                 const Atom &carry) {
    const Name column = names.fresh(hint);
    addEntry(column, digit, charged);
    addEntry(column, carried, carry);
    addToGoal({}, Aggregate{.atom = atom(column, {amount, item, builtin::now}),
                            .weight = amount,
                            .lower = Term::integer(0),
                            .upper = Term::integer(0),
                            .negated = true});
  }

  Program &program;
  NameSupply names;
};

} // namespace

bool boundCosts(Program &program, PassContext &context) {
  if (context.options.target != Target::Iclingo || program.minimized.empty())
    return false;
  const PredicateSet ofSteps = headsIn(program, Section::Always);
  const PredicateSet ofGoal = headsIn(program, Section::Goal);
  const auto isStepped = [&](Predicate cost) {
    return ofSteps.contains(cost) || ofGoal.contains(cost);
  };
  if (std::ranges::none_of(program.minimized, isStepped))
    return false;
  Budget(program).replaceCosts(ofGoal);
  return true;
}

} // namespace al2lp
