// Makes a body safe for both grounders. Each variable gets a literal that binds it, and a guard
// for each set that the other literals do not already keep it in. Grounders reorder literals, so
// a guard cannot protect arithmetic:
//   - a variable that an atom can bind to a constant is used through a copy, which only
//     `number(X,N)` binds;
//   - a divisor D that can be 0 becomes `D+1/(|D|+1)`, which is D unless D is 0. The body has
//     `D!=0` as well.

#include "Fal/Lowering/Body.h"

#include "Fal/Lowering/Overflow.h"
#include "IR/Arithmetic.h"
#include "IR/Substitution.h"
#include "IR/Walk.h"

#include <fmt/format.h>

namespace al2lp::fal {
namespace {

using Variables = std::unordered_set<Term>;

/// A literal that binds `targets` once `inputs` are bound.
struct Binder {
  std::vector<Term> inputs;
  std::vector<Term> targets;
  /// What an equality binds its target to.
  std::optional<Term> value = {};
};

class Closer {
public:
  Closer(Body &body, Rule &rule, Possible possible, SetPredicates &sets)
      : body(body), rule(rule), possible(std::move(possible)), sets(sets) {}

  void run() {
    sortMemberships();
    for (Body::Part &part : body.parts)
      orientEquality(part.literal);
    findOperands();
    copyMixedOperands();
    guardVariables();
    findZeroes();
    writeBody();
  }

private:
  /// Memberships of variables become requirements, and the others atoms where they can fail.
  void sortMemberships() {
    for (const auto &[term, set, negated] : body.memberships) {
      const ValueSet values = valuesOf(term, possible);
      const ValueSet shared = set & values;
      if (term.isVariable() && !negated)
        required[term].push_back(set);
      else if (negated ? !shared.empty() : shared.size() < values.size()) {
        const Atom member = atom(sets.membersOf(set.size() > sortSizeLimit ? shared : set), {term});
        body.add(AtomLiteral{member, negated});
      }
    }
  }

  static void orientEquality(Literal &literal) {
    auto *comparison = std::get_if<Comparison>(&literal);
    if (comparison && comparison->relation == Relation::Equal && comparison->right.isVariable())
      std::swap(comparison->left, comparison->right);
  }

  void forEachBodyTerm(const std::function<void(Term)> &visit) const {
    for (const Body::Part &part : body.parts)
      forEachTerm(part.literal, visit);
    forEachTerm(rule, visit);
  }

  /// The bounds of an aggregate count as arithmetic.
  void rewriteArithmetic(const std::function<Term(Term)> &rewrite) {
    const auto rewriteOperation = [&](Term term) {
      return term.isOperation() ? rewrite(term) : term;
    };
    for (Body::Part &part : body.parts) {
      auto *aggregate = std::get_if<Aggregate>(&part.literal);
      if (!aggregate) {
        rewriteTerms(part.literal, rewriteOperation);
        continue;
      }
      aggregate->atom.term = mapArguments(aggregate->atom.term, rewriteOperation);
      for (std::optional<Term> *bound : {&aggregate->lower, &aggregate->upper})
        if (*bound)
          *bound = rewrite(**bound);
    }
    rewriteTerms(rule, rewriteOperation);
  }

  void findOperands() {
    rewriteArithmetic([&](Term term) {
      for (const Term variable : variablesOf(term))
        operands.insert(variable);
      return term;
    });
  }

  void copyMixedOperands() {
    Substitution copies;
    std::vector<Body::Part> tables;
    for (const auto &[literal, columns] : body.parts)
      for (std::size_t i = 0; i < columns.size(); ++i) {
        const Term variable = std::get<AtomLiteral>(literal).atom.arguments()[i];
        if (!columns[i].hasConstants() || !operands.contains(variable) || copies.contains(variable))
          continue;
        const Term copy = body.freshVariable(variable.name().text() + "Number");
        const ValueSet values = possible[copy] = possible.at(variable);
        copies.emplace(variable, copy);
        tables.push_back(
            {positive(atom(sets.copiesOf(values), {variable, copy})), {values, values}});
      }
    std::ranges::move(tables, std::back_inserter(body.parts));
    if (!copies.empty())
      rewriteArithmetic([&](Term term) { return substitute(term, copies); });
  }

  [[nodiscard]] std::vector<Binder> binders() const {
    std::vector<Binder> all;
    for (const auto &[literal, columns] : body.parts) {
      if (const auto *equality = std::get_if<Comparison>(&literal)) {
        if (equality->relation == Relation::Equal && equality->left.isVariable())
          all.push_back({variablesOf(equality->right), {equality->left}, equality->right});
      } else if (!columns.empty()) {
        Binder &binder = all.emplace_back();
        for (const Term argument : std::get<AtomLiteral>(literal).atom.arguments())
          std::ranges::copy(
              variablesOf(argument),
              std::back_inserter(argument.isVariable() ? binder.targets : binder.inputs));
      }
    }
    return all;
  }

  /// Binds the variables in an order that a grounder can follow.
  void guardVariables() {
    for (const Body::Part &part : body.parts)
      if (!part.columns.empty())
        narrow(implied, part);
    std::vector<Binder> waiting = binders();
    Variables bindable;
    for (const Binder &binder : waiting)
      bindable.insert(binder.targets.begin(), binder.targets.end());
    std::vector<Term> open;
    forEachBodyTerm([&](Term term) {
      for (const Term variable : variablesOf(term))
        if (possible.contains(variable))
          open.push_back(variable);
    });
    for (const Term variable : open)
      if (!bindable.contains(variable))
        bindByGuard(variable);
    while (true) {
      while (std::erase_if(waiting, [&](const Binder &binder) { return apply(binder); }) > 0) {
      }
      std::erase_if(open, [&](Term variable) { return bound.contains(variable); });
      if (open.empty())
        return;
      bindByGuard(std::ranges::min(open, {}, [&](Term name) { return possible.at(name).size(); }));
    }
  }

  bool apply(const Binder &binder) {
    if (!std::ranges::all_of(binder.inputs, [&](Term input) { return bound.contains(input); }))
      return false;
    for (const Term target : binder.targets) {
      if (!bound.insert(target).second)
        continue;
      if (binder.value)
        restrict(target, valuesOf(*binder.value, possible));
      addGuards(target);
    }
    return true;
  }

  void bindByGuard(Term variable) {
    if (!bound.insert(variable).second)
      return;
    const std::vector<ValueSet> &wanted = required[variable];
    const auto smallest = std::ranges::min_element(wanted, {}, &ValueSet::size);
    const bool isSmall = smallest != wanted.end() && smallest->size() <= sortSizeLimit;
    addGuard(variable, isSmall ? *smallest : possible.at(variable));
    addGuards(variable);
  }

  void addGuards(Term variable) {
    std::vector<ValueSet> &wanted = required[variable];
    std::ranges::stable_sort(wanted, {}, &ValueSet::size);
    for (const ValueSet &set : wanted) {
      if (set.includes(implied.at(variable)) || set.includes(afterComparisons(variable)))
        continue;
      addGuard(variable, set.size() > sortSizeLimit ? set & implied.at(variable) : set);
    }
  }

  [[nodiscard]] ValueSet afterComparisons(Term variable) const {
    Possible one{{variable, implied.at(variable)}};
    for (const Body::Part &part : body.parts)
      if (part.columns.empty())
        narrow(one, part);
    return one.at(variable);
  }

  void addGuard(Term variable, ValueSet set) {
    if (operands.contains(variable))
      set = set & ValueSet::integers();
    restrict(variable, set);
    guards.push_back({positive(atom(sets.membersOf(set), {variable})), {set}});
  }

  void restrict(Term variable, const ValueSet &set) {
    ValueSet &values = implied.try_emplace(variable, set).first->second;
    values = values & set;
  }

  /// Finds the variables that some literal alone can bind to 0. clingo 5 also solves `X+1` for X.
  void findZeroes() {
    std::ranges::move(guards, std::back_inserter(body.parts));
    for (const auto &[literal, columns] : body.parts) {
      for (std::size_t i = 0; i < columns.size(); ++i)
        if (columns[i].contains(Term::integer(0)))
          zeroes.insert(std::get<AtomLiteral>(literal).atom.arguments()[i]);
      if (const auto *test = std::get_if<Comparison>(&literal);
          test && test->relation == Relation::Equal)
        zeroes.insert(test->left);
    }
    forEachBodyTerm([&](Term outer) {
      forEachSubterm(outer, [&](Term term) {
        if (term.isOperation() && !divides(term.op()))
          zeroes.insert(term.arguments().begin(), term.arguments().end());
      });
    });
  }

  [[nodiscard]] Term withSafeDivisors(Term term) const {
    if (!term.isOperation())
      return term;
    term = mapArguments(term, [&](Term operand) { return withSafeDivisors(operand); });
    const Term divisor = term.arguments().back();
    if (!divides(term.op()) || divisor.isInteger() ||
        (divisor.isVariable() && !zeroes.contains(divisor)))
      return term;
    const Term isZero = integer(1) / (absolute(divisor) + integer(1));
    return Term::operation(term.op(), {term.arguments()[0], divisor + isZero});
  }

  /// A guard is left out where a comparison implies it, so that must be right for all it meets.
  [[nodiscard]] ValueSet valuesMet(Term side) const {
    return valuesOf(side, side.isVariable() ? implied : possible);
  }

  [[nodiscard]] bool ordersFarNumbers(const Literal &literal) const {
    const auto *test = std::get_if<Comparison>(&literal);
    return test && test->relation != Relation::Equal && test->relation != Relation::NotEqual &&
           !ValueSet::integers().includes(
               resultsOf(Operator::Subtract, valuesMet(test->left), valuesMet(test->right)));
  }

  void writeBody() {
    rewriteArithmetic([&](Term term) { return withoutSolving(term, possible, body.reach); });
    std::vector<Comparison *> farApart;
    for (Body::Part &part : body.parts)
      if (ordersFarNumbers(part.literal))
        farApart.push_back(&std::get<Comparison>(part.literal));
    rewriteArithmetic([&](Term term) { return withSafeDivisors(term); });
    for (Comparison *test : farApart)
      *test = byHalves(*test);
    std::unordered_map<Term, std::vector<std::size_t>> written;
    for (Body::Part &part : body.parts) {
      const auto *read = std::get_if<AtomLiteral>(&part.literal);
      const auto *test = std::get_if<Comparison>(&part.literal);
      std::vector<std::size_t> &alike = written[read   ? read->atom.term
                                                : test ? test->left
                                                       : Term()];
      if (std::ranges::any_of(alike, [&](std::size_t i) { return rule.body[i] == part.literal; }))
        continue;
      alike.push_back(rule.body.size());
      rule.body.push_back(std::move(part.literal));
    }
  }

  Body &body;
  Rule &rule;
  Possible possible;
  SetPredicates &sets;
  std::unordered_map<Term, std::vector<ValueSet>> required;
  /// What the literals so far keep each variable in.
  Possible implied;
  std::vector<Body::Part> guards;
  Variables operands;
  Variables bound;
  Variables zeroes;
};

} // namespace

Term Body::freshVariable(std::string hint) {
  hint.front() = static_cast<char>(std::toupper(hint.front()));
  Term variable = Term::variable(hint);
  for (int &suffix = lastSuffix.try_emplace(variable, 1).first->second;
       written.contains(variable) || !invented.insert(variable).second;)
    variable = Term::variable(fmt::format("{}{}", hint, ++suffix));
  return variable;
}

std::optional<Rule> close(Body body, Rule rule, SetPredicates &sets) {
  std::optional<Possible> possible = simplify(body, rule);
  if (!possible)
    return std::nullopt;
  Closer(body, rule, std::move(*possible), sets).run();
  return rule;
}

} // namespace al2lp::fal
