#include "Fal/Lowering/Simplify.h"

#include "IR/Builtins.h"
#include "IR/Substitution.h"
#include "IR/Walk.h"

#include <utility>

namespace al2lp::fal {
namespace {

bool isKnownValue(Term term) { return term.isValue() && term != builtin::now; }

void intersect(Possible &possible, Term variable, const ValueSet &set) {
  const auto [entry, isNew] = possible.try_emplace(variable, set);
  if (!isNew)
    entry->second = entry->second & set;
}

class Simplifier {
public:
  Simplifier(Body &body, Rule &rule) : body(body), rule(rule) {}

  std::optional<Possible> run() {
    for (;;) {
      mergeEqualVariables();
      rewrite();
      std::erase_if(body.parts, [&](const Body::Part &part) { return isSettled(part); });
      Possible possible = possibleValues();
      if (body.impossible)
        return std::nullopt;
      replaced.clear();
      for (const auto &[variable, values] : possible)
        if (const auto value = values.only())
          replaced.emplace(variable, *value);
      if (replaced.empty())
        return possible;
    }
  }

private:
  Term representative(Term term) {
    Term root = term;
    while (replaced.contains(root))
      root = replaced.at(root);
    while (term != root)
      term = std::exchange(replaced.at(term), root);
    return root;
  }

  void mergeEqualVariables() {
    const auto rank = [&](Term term) {
      return !term.isVariable() ? 2 : body.written.contains(term) ? 1 : 0;
    };
    for (const Body::Part &part : body.parts) {
      const auto *equality = std::get_if<Comparison>(&part.literal);
      if (!equality || equality->relation != Relation::Equal)
        continue;
      Term kept = representative(equality->left);
      Term dropped = representative(equality->right);
      if (rank(kept) < rank(dropped))
        std::swap(kept, dropped);
      if (kept != dropped && dropped.isVariable() && (kept.isVariable() || isKnownValue(kept)))
        replaced.emplace(dropped, kept);
    }
  }

  Term simplified(Term term) {
    if (term.isValue() || term.isVariable())
      return representative(term);
    term = mapArguments(term, [&](Term argument) { return simplified(argument); });
    if (!term.isOperation())
      return term;
    const Term left = term.arguments().front();
    const Term right = term.arguments().back();
    if (left.isSymbol() || right.isSymbol() || (divides(term.op()) && right == Term::integer(0)))
      body.impossible = true;
    else if (term.isGround())
      return valuesOf(term, {}).only().value_or(term);
    return term;
  }

  void rewrite() {
    const auto simplifyTerm = [&](Term term) { return simplified(term); };
    for (Body::Part &part : body.parts)
      rewriteTerms(part.literal, simplifyTerm);
    for (Body::Membership &membership : body.memberships)
      membership.term = simplified(membership.term);
    rewriteTerms(rule, simplifyTerm);
    std::erase_if(body.memberships, [&](const Body::Membership &membership) {
      if (!membership.term.isValue())
        return false;
      body.impossible |= membership.set.contains(membership.term) == membership.negated;
      return true;
    });
  }

  /// Whether a part has a known truth, which then goes into `impossible`.
  bool isSettled(const Body::Part &part) {
    const auto *comparison = std::get_if<Comparison>(&part.literal);
    if (!comparison)
      return false;
    const auto &[left, relation, right] = *comparison;
    if (left == right)
      body.impossible |= relation == Relation::NotEqual || relation == Relation::Less ||
                         relation == Relation::Greater;
    else if (isKnownValue(left) && isKnownValue(right))
      body.impossible |= satisfying(ValueSet(left), relation, right).empty();
    else
      return false;
    return true;
  }

  Possible possibleValues() {
    Possible possible;
    for (const auto &[term, set, negated] : body.memberships)
      if (term.isVariable() && !negated)
        intersect(possible, term, set);
    for (const bool atoms : {true, false})
      for (const Body::Part &part : body.parts)
        if (std::holds_alternative<AtomLiteral>(part.literal) == atoms)
          narrow(possible, part);
    for (const auto &[variable, values] : possible)
      body.impossible |= values.empty();
    if (!body.impossible)
      ruleOutByValues(possible);
    return possible;
  }

  void ruleOutByValues(const Possible &possible) {
    for (const auto &[term, set, negated] : body.memberships) {
      const ValueSet values = valuesOf(term, possible);
      body.impossible |= negated ? set.includes(values) : (set & values).empty();
    }
    for (const auto &[literal, columns] : body.parts)
      for (std::size_t i = 0; i < columns.size(); ++i)
        if (const Term argument = std::get<AtomLiteral>(literal).atom.arguments()[i];
            !argument.isVariable())
          body.impossible |= (columns[i] & valuesOf(argument, possible)).empty();
  }

  Body &body;
  Rule &rule;
  Substitution replaced;
};

} // namespace

ValueSet valuesOf(Term term, const Possible &possible) {
  if (term.isVariable())
    return possible.at(term);
  if (!term.isOperation())
    return ValueSet(term);
  const ValueSet left = valuesOf(term.arguments().front(), possible);
  return resultsOf(term.op(), left,
                   term.arguments().size() == 1 ? left : valuesOf(term.arguments()[1], possible));
}

void narrow(Possible &possible, const Body::Part &part) {
  for (std::size_t i = 0; i < part.columns.size(); ++i)
    if (const Term argument = std::get<AtomLiteral>(part.literal).atom.arguments()[i];
        argument.isVariable())
      intersect(possible, argument, part.columns[i]);
  const auto *comparison = std::get_if<Comparison>(&part.literal);
  if (!comparison)
    return;
  const auto &[left, relation, right] = *comparison;
  if (const auto entry = possible.find(left); entry != possible.end() && isKnownValue(right))
    entry->second = satisfying(entry->second, relation, right);
  if (const auto entry = possible.find(right); entry != possible.end() && isKnownValue(left))
    entry->second = satisfying(entry->second, converse(relation), left);
}

std::optional<Possible> simplify(Body &body, Rule &rule) { return Simplifier(body, rule).run(); }

} // namespace al2lp::fal
