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
// charges are added as in long addition, in columns with carries. The more charges there may be,
// the narrower is a column. A total that may pass 30 bits gets a second word, which is minimised
// first, and gets a budget even if no cost is stepped.

#include "Analysis/Domains.h"
#include "IR/Arithmetic.h"
#include "IR/Builtins.h"
#include "IR/NameSupply.h"
#include "IR/Predicates.h"
#include "IR/Walk.h"
#include "Passes/Common/CostBits.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace al2lp {
namespace {

/// Each divides a word evenly.
constexpr std::array columnWidths{6, 5, 3, 2, 1};
/// iclingo numbers its atoms in so many bits.
constexpr int atomBits = 30;
/// iclingo takes a gain for a cost of not having it, and so adds up all gains that there could be.
constexpr int plainGainBits = wordBits / 2;
const Term amount = Term::variable("Cost");
const Term item = Term::variable("Item");

enum class Sign : std::uint8_t { None, TopBit };

Term negated(Term term) { return times(-1, term); }

/// At most how many costs other than 0 are ground for one state.
double mostChargesPerState(const Program &program) {
  const Domains domains(program, Domains::Heads::All);
  const PredicateSet costs(program.minimized.begin(), program.minimized.end());
  double charges = 0;
  for (const Rule &rule : program.rules) {
    if (!rule.head || !costs.contains(rule.head->predicate()))
      continue;
    double instances = 1;
    for (const Term variable : variablesOf(rule.head->term)) {
      const std::optional<Position> position = domains.tightestPosition(rule, variable);
      instances *= position ? std::max(1.0, domains.at(*position).size) : HUGE_VAL;
    }
    charges += instances;
  }
  // Each value of each instance widens the range of the total by 1 at least.
  return std::min(charges, static_cast<double>(program.greatestCost - program.leastCost));
}

/// A carry is less than the number of charges. With a sign and the radix, it must fit in a word.
int carryBitsOf(int columnBits) { return wordBits - columnBits - 1; }

/// Each step lists all charges so far again. So n charges, at p a state, take n * n / p atoms.
int columnBitsFor(double chargesPerState) {
  const double charges = std::sqrt(std::ldexp(chargesPerState, atomBits));
  return *std::find_if(columnWidths.begin(), columnWidths.end() - 1,
                       [&](int bits) { return charges <= 1 << (carryBitsOf(bits) - 1); });
}

class Budget {
public:
  /// `section` is where the costs are added up.
  Budget(Program &program, Section section)
      : program(program), names(program), section(section),
        sign(program.leastCost < 0 ? Sign::TopBit : Sign::None),
        columnBits(columnBitsFor(mostChargesPerState(program))) {}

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

    std::optional<Atom> high;
    if (isWide) {
      bits = std::min(bits, 2 * wordBits);
      high = chooseNumber("high_budget", bits - wordBits, sign);
      program.minimized.push_back(high->predicate());
      program.costsAreRanked = true;
    }

    const Term radix = integer(1 << columnBits);
    std::optional<Atom> carry;
    for (int shift = 0; shift < bits; shift += columnBits) {
      const Name column = addColumn();
      const int bitsLeft = bits - shift - columnBits;
      const auto digitAt = [&](int bit) {
        const Term rest = bit == 0 ? amount : amount / integer(1 << bit);
        return bitsLeft > 0 ? rest % radix : rest;
      };
      if (shift <= wordBits)
        addDigit(column, digitAt(shift), entryOf(charge));
      if (shift >= wordBits)
        addDigit(column, negated(digitAt(shift - wordBits)), *high);
      if (carry)
        addEntry(column, amount, *carry);
      if (bitsLeft <= 0)
        break;
      // Gains, costs and the budget's sign can each fill the bits that are left.
      const int spare = sign == Sign::TopBit ? 2 : 0;
      carry = chooseNumber("carry", std::min(bitsLeft + spare, carryBitsOf(columnBits)), sign);
      addEntry(column, negated(amount * radix), *carry);
    }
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

  void addRule(std::optional<Atom> head, std::vector<Literal> body) {
    program.rules.push_back({.section = section,
                             .head = head,
                             .body = std::move(body),
                             .note = Name("The costs so far add up to the budget.")});
  }

  void addEntry(Name list, Term weight, const Atom &source) {
    addRule(entryOf(list, weight, source.term), {positive(source)});
  }

  void addDigit(Name column, Term digit, const Atom &source) {
    addRule(entryOf(column, digit, source.term),
            {positive(source), Comparison{digit, Relation::NotEqual, integer(0)}});
  }

  /// A list that must add up to 0.
  Name addColumn() {
    const Name column = names.fresh("column");
    addRule({}, {Aggregate{.atom = entryOf(column),
                           .weight = amount,
                           .lower = integer(0),
                           .upper = integer(0),
                           .negated = true}});
    return column;
  }

  Program &program;
  NameSupply names;
  Section section;
  Sign sign;
  int columnBits;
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
  if (!isStepped && costBits <= wordBits && gainBits <= plainGainBits)
    return false;
  Budget(program, isStepped ? Section::Goal : Section::Static)
      .replaceCosts(std::max(costBits, gainBits));
  return true;
}

} // namespace al2lp
