// Turns a constraint against any two of a kind into a count:
//
//   :- queen(R,A), queen(S,B), R < S, A+R = B+S.      becomes
//   queen_by_key(A+R,R) :- queen(R,A).
//   queen_key(K) :- queen_by_key(K,R).
//   :- queen_key(K), 2 {queen_by_key(K,R)}.
//
// The body says the same of both, so it holds exactly where two have one key. Its grounding is no
// longer quadratic in their number.

#include "Analysis/Domains.h"
#include "IR/NameSupply.h"
#include "IR/Queries.h"
#include "IR/Safety.h"
#include "IR/Substitution.h"
#include "IR/Walk.h"
#include "Passes/Common/Helpers.h"
#include "Passes/Pass.h"

#include <algorithm>

namespace al2lp {
namespace {

/// With fewer candidates, their pairs are as cheap as a count.
constexpr double fewCandidates = 5;
/// Literals are compared in pairs.
constexpr std::size_t longestBody = 16;

/// A sum of variables, each with its factor.
using Linear = std::map<Term, int>;

bool addLinear(Term term, int sign, Linear &sum) {
  if (term.isVariable()) {
    sum[term] += sign;
    if (sum[term] == 0)
      sum.erase(term);
    return true;
  }
  return term.isOperation() && (term.op() == Operator::Add || term.op() == Operator::Subtract) &&
         addLinear(term.arguments()[0], sign, sum) &&
         addLinear(term.arguments()[1], term.op() == Operator::Add ? sign : -sign, sum);
}

bool isAbsolute(Term term) { return term.isOperation() && term.op() == Operator::Absolute; }

/// Two atoms that differ only in their variables, one pair of which is tested to differ.
struct Pair {
  Atom first;
  Comparison test;
  /// From the variables of the first alone to those of the second alone.
  Substitution mirror = {};
  Substitution back = {};

  [[nodiscard]] static bool uses(const Literal &literal, const Substitution &side) {
    return std::ranges::any_of(variablesOf(literal), [&](Term v) { return side.contains(v); });
  }

  /// The term in the first's variables that `left + sign * right = 0` equates with its mirror.
  [[nodiscard]] std::optional<Term> keyOf(Term left, int sign, Term right) const {
    Linear sum;
    if (!addLinear(left, 1, sum) || !addLinear(right, sign, sum) || sum.empty())
      return {};
    std::optional<Term> key;
    int orientation = 0;
    for (const auto &[variable, factor] : sum) {
      const auto other = sum.find(substitute(variable, mirror.contains(variable) ? mirror : back));
      if (std::abs(factor) != 1 || other == sum.end() || other->second != -factor)
        return {};
      if (!mirror.contains(variable))
        continue;
      orientation = key ? orientation : factor;
      const Operator op = factor == orientation ? Operator::Add : Operator::Subtract;
      key = key ? Term::operation(op, {*key, variable}) : variable;
    }
    return key;
  }

  /// The keys of which the two must share one for the equation to hold, or none if it is another.
  [[nodiscard]] std::vector<Term> keysOf(Term left, Term right) const {
    if (!isAbsolute(left))
      std::swap(left, right);
    if (!isAbsolute(left)) {
      const auto key = keyOf(left, -1, right);
      return key ? std::vector{*key} : std::vector<Term>();
    }
    const bool isPositive = test.relation == Relation::Less &&
                            right == Term::operation(Operator::Subtract, {test.right, test.left});
    if (!isPositive && !isAbsolute(right))
      return {};
    const Term distance = isPositive ? right : right.arguments()[0];
    const auto rising = keyOf(left.arguments()[0], 1, distance);
    const auto falling = keyOf(left.arguments()[0], -1, distance);
    return rising && falling ? std::vector{*rising, *falling} : std::vector<Term>();
  }
};

std::optional<Pair> pairOf(const Atom &first, const Atom &second, Comparison test) {
  if (test.relation == Relation::Greater)
    test = {test.right, Relation::Less, test.left};
  if ((test.relation != Relation::Less && test.relation != Relation::NotEqual) ||
      first.predicate() != second.predicate() || first.primed != second.primed ||
      calculates(first.term))
    return {};
  Pair pair{first, test};
  for (std::size_t index = 0; index < first.arguments().size(); ++index) {
    const Term one = first.arguments()[index];
    const Term other = second.arguments()[index];
    if (one != other && (!one.isVariable() || !other.isVariable() || occursIn(one, second.term) ||
                         occursIn(other, first.term) || !pair.mirror.emplace(one, other).second ||
                         !pair.back.emplace(other, one).second))
      return {};
  }
  const bool isTested = pair.mirror.contains(test.left) && pair.mirror.at(test.left) == test.right;
  return isTested ? std::optional(pair) : std::nullopt;
}

/// A constraint as: no two candidates meet `side` with the same shared variables and one same key.
struct Clash {
  Atom first;
  Term candidate;
  std::vector<Literal> side = {};
  std::vector<Literal> common = {};
  std::vector<Term> shared = {};
  std::vector<Term> keys = {};
};

std::optional<Clash> clashOf(const Rule &rule, const Pair &pair, const Literal &test) {
  Clash clash{pair.first, pair.test.left};
  std::vector<Literal> otherSide;
  for (const Literal &literal : rule.body) {
    const bool onFirst = Pair::uses(literal, pair.mirror);
    const bool onSecond = Pair::uses(literal, pair.back);
    const auto *equation = std::get_if<Comparison>(&literal);
    if (std::holds_alternative<Aggregate>(literal))
      return {};
    if (!onFirst || !onSecond) {
      (onFirst ? clash.side : onSecond ? otherSide : clash.common).push_back(literal);
    } else if (literal != test) {
      if (equation == nullptr || equation->relation != Relation::Equal || !clash.keys.empty())
        return {};
      clash.keys = pair.keysOf(equation->left, equation->right);
      if (clash.keys.empty())
        return {};
    }
  }
  for (Literal &literal : otherSide)
    rewriteTerms(literal, [&](Term term) { return substitute(term, pair.back); });
  if (!std::ranges::is_permutation(clash.side, otherSide) || unsafeVariable({.body = clash.side}))
    return {};
  clash.shared = variablesOf(Rule{.body = clash.side});
  std::erase_if(clash.shared, [&](Term variable) { return pair.mirror.contains(variable); });
  return clash;
}

std::optional<Clash> clashOf(const Rule &rule) {
  if (!rule.isConstraint() || rule.body.size() > longestBody)
    return {};
  for (const Literal &test : rule.body)
    for (const Literal &one : rule.body)
      for (const Literal &other : rule.body)
        if (std::holds_alternative<Comparison>(test) && positiveAtom(one) && positiveAtom(other))
          if (const auto pair =
                  pairOf(*positiveAtom(one), *positiveAtom(other), std::get<Comparison>(test)))
            if (auto clash = clashOf(rule, *pair, test))
              return clash;
  return {};
}

class Counter {
public:
  explicit Counter(const Program &program) : names(program), helpers(program, names) {}

  void add(const Rule &rule, const Clash &clash, std::optional<Term> key) {
    const std::string &name = clash.first.term.name().text();
    std::vector<Term> arguments = clash.shared;
    if (key)
      arguments.push_back(*key);
    arguments.push_back(clash.candidate);
    Atom counted = clash.first;
    if (key || clash.side.size() > 1 || variablesOf(counted.term).size() > arguments.size())
      counted = helpers.define(rule, arguments, clash.side, name + "_by_key",
                               "What the next constraint counts.", rules);
    if (key) {
      arguments[clash.shared.size()] = Term::variable(variableNames(rule).fresh("Key"));
      counted.term = counted.term.withArguments(arguments);
    }
    arguments.pop_back();

    Rule constraint = rule;
    constraint.body = clash.common;
    if (!arguments.empty())
      constraint.body.emplace_back(
          positive(helpers.define(rule, arguments, {positive(counted)}, name + "_key",
                                  "Where the next constraint counts.", rules)));
    constraint.body.emplace_back(Aggregate{.atom = counted, .lower = Term::integer(2)});
    rules.push_back(std::move(constraint));
  }

  std::vector<Rule> rules;

private:
  NameSupply names;
  Helpers helpers;
};

} // namespace

bool countPairs(Program &program, PassContext &context) {
  if (program.stage != Stage::Expanded ||
      std::ranges::none_of(program.rules, [](const Rule &r) { return clashOf(r).has_value(); }))
    return false;
  const Domains domains(program, Domains::Heads::Applicable);
  const double fewest = context.options.eager ? 0 : fewCandidates;
  Counter counter(program);
  bool changed = false;
  for (Rule &rule : program.rules) {
    const std::optional<Clash> clash = clashOf(rule);
    if (!clash || domains.at(*domains.tightestPosition(rule, clash->candidate)).size < fewest) {
      counter.rules.push_back(std::move(rule));
      continue;
    }
    if (clash->keys.empty())
      counter.add(rule, *clash, {});
    for (const Term key : clash->keys)
      counter.add(rule, *clash, key);
    changed = true;
  }
  program.rules = std::move(counter.rules);
  return changed;
}

} // namespace al2lp
