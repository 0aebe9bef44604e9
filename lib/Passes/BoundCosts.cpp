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
// one answer at a time.
//
// iclingo silently overflows when the weights that a sum could have pass 32 bits together. So the
// charges are added as in long addition, in columns with carries. A total that may pass 30 bits
// gets a second word, which is minimised first, and gets a budget even if no cost is stepped.

#include "IR/Builtins.h"
#include "IR/NameSupply.h"
#include "IR/Predicates.h"
#include "Passes/Pass.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace al2lp {
namespace {

constexpr int columnBits = 15;
constexpr int wordBits = 2 * columnBits;
const Term radix = Term::integer(1 << columnBits);
const Term amount = Term::variable("Cost");
const Term item = Term::variable("Item");

enum class Sign : std::uint8_t { None, TopBit };

Term negated(Term term) { return Term::operation(Operator::Subtract, {Term::integer(0), term}); }
Term lastDigit(Term term) { return Term::operation(Operator::Modulo, {term, radix}); }
Term shifted(Term term) { return Term::operation(Operator::Divide, {term, radix}); }

/// How many bits it takes to add up `perState` over the longest plan.
int bitsOfTotal(std::int64_t perState, const Program &program, const PassOptions &options) {
  const int steps = program.policy == ActionPolicy::Timeless
                        ? 0
                        : options.horizon.value_or(options.maxSteps.value_or(stepLimit));
  return std::ilogb(std::max(1.0, std::abs(static_cast<double>(perState))) * (steps + 1)) + 1;
}

class Budget {
public:
  /// `section` is where the costs are added up.
  Budget(Program &program, Section section)
      : program(program), names(program), section(section),
        sign(program.leastCost < 0 ? Sign::TopBit : Sign::None) {}

  void replaceCosts(int bits) {
    bits += sign == Sign::TopBit ? 1 : 0;
    const bool isWide = bits > wordBits;
    const Atom budget =
        chooseNumber("budget", std::min(bits, wordBits), isWide ? Sign::None : sign);
    const Name charge = names.fresh("charge");
    const PredicateSet ofGoal = headsIn(program, {Section::Goal});
    for (const Predicate cost : program.minimized)
      addEntry(charge, amount, anyAtomOf(cost, ofGoal.contains(cost)));
    addEntry(charge, negated(amount), budget);
    program.minimized = {budget.predicate()};

    const Atom charged = entryOf(charge);
    Name column = addColumn(lastDigit(amount), charged);
    column = carryOver(column, isWide ? lastDigit(shifted(amount)) : shifted(amount), charged);
    if (!isWide)
      return;
    const Atom high = chooseNumber("high_budget", std::min(bits - wordBits, wordBits), sign);
    addEntry(carryOver(column, shifted(shifted(amount)), charged), negated(amount), high);
    program.minimized.push_back(high.predicate());
    program.costsAreRanked = true;
  }

private:
  /// An earlier step's goal atoms can linger as facts, so those are read at this step alone.
  static Atom anyAtomOf(Predicate cost, bool isOfGoal) {
    std::vector<Term> arguments = numberedVariables(cost.arity);
    arguments.front() = amount;
    if (isOfGoal)
      arguments.back() = builtin::now;
    return atom(cost.name, arguments);
  }

  /// The number is the sum of the true atoms' arguments.
  Atom chooseNumber(std::string_view hint, int bits, Sign kind) {
    const Name name = names.fresh(hint);
    for (int bit = 0; bit < bits; ++bit) {
      const int factor = kind == Sign::TopBit && bit == bits - 1 ? -1 : 1;
      program.rules.push_back(
          {.head = atom(name, {Term::integer(factor * (1 << bit))}),
           .choice = Choice(),
           .note = Name(fmt::format("The {} for all costs, in binary.", hint))});
    }
    return atom(name, {amount});
  }

  [[nodiscard]] Atom entryOf(Name list, Term weight = amount, Term source = item) const {
    const Atom entry = atom(list, {weight, source});
    return section == Section::Goal ? entry.extended(builtin::now) : entry;
  }

  void addRule(std::optional<Atom> head, Literal body) {
    program.rules.push_back({.section = section,
                             .head = head,
                             .body = {std::move(body)},
                             .note = Name("The costs so far add up to the budget.")});
  }

  void addEntry(Name list, Term weight, const Atom &source) {
    addRule(entryOf(list, weight, source.term), positive(source));
  }

  /// A list that must add up to 0, with one digit of each charge.
  Name addColumn(Term digit, const Atom &charged) {
    const Name column = names.fresh("column");
    addEntry(column, digit, charged);
    addRule({}, Aggregate{.atom = entryOf(column),
                          .weight = amount,
                          .lower = Term::integer(0),
                          .upper = Term::integer(0),
                          .negated = true});
    return column;
  }

  /// Adds the column to the left of `column`, and the carry between them.
  Name carryOver(Name column, Term digit, const Atom &charged) {
    const Atom carry = chooseNumber("carry", columnBits, sign);
    addEntry(column, negated(Term::operation(Operator::Multiply, {amount, radix})), carry);
    const Name next = addColumn(digit, charged);
    addEntry(next, amount, carry);
    return next;
  }

  Program &program;
  NameSupply names;
  Section section;
  Sign sign;
};

} // namespace

bool boundCosts(Program &program, PassContext &context) {
  if (context.options.target != Target::Iclingo || program.minimized.empty())
    return false;
  const PredicateSet stepped = headsIn(program, {Section::Always, Section::Goal});
  const bool isStepped = std::ranges::any_of(
      program.minimized, [&](Predicate cost) { return stepped.contains(cost); });
  const int costBits = bitsOfTotal(program.greatestCost, program, context.options);
  const int gainBits =
      program.leastCost < 0 ? bitsOfTotal(program.leastCost, program, context.options) : 0;
  // iclingo takes a gain for a cost of not having it, and so adds up all gains that there could be.
  if (!isStepped && costBits <= wordBits && gainBits <= columnBits)
    return false;
  Budget(program, isStepped ? Section::Goal : Section::Static)
      .replaceCosts(std::max(costBits, gainBits));
  return true;
}

} // namespace al2lp
