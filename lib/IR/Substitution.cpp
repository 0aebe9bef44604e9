#include "IR/Substitution.h"

#include "IR/Walk.h"

#include <algorithm>

namespace al2lp {
namespace {

bool extend(Substitution &unifier, Term left, Term right) {
  left = substitute(left, unifier);
  right = substitute(right, unifier);
  if (left == right || left.isOperation() || right.isOperation())
    return true;
  if (!left.isVariable())
    std::swap(left, right);
  if (left.isVariable()) {
    if (std::ranges::count(variablesOf(right), left) > 0)
      return false;
    const Substitution binding{{left, right}};
    for (auto &[variable, bound] : unifier)
      bound = substitute(bound, binding);
    unifier.emplace(left, right);
    return true;
  }
  return left.isSymbol() && right.isSymbol() && left.name() == right.name() &&
         std::ranges::equal(left.arguments(), right.arguments(),
                            [&](Term a, Term b) { return extend(unifier, b, a); });
}

} // namespace

Term substitute(Term term, const Substitution &substitution) {
  if (!term.arguments().empty())
    return mapArguments(term, [&](Term argument) { return substitute(argument, substitution); });
  const auto found = substitution.find(term);
  return found == substitution.end() ? term : found->second;
}

void substitute(Rule &rule, const Substitution &substitution) {
  rewriteTerms(rule, [&](Term term) { return substitute(term, substitution); });
}

std::optional<Substitution> unify(Term left, Term right) {
  Substitution unifier;
  if (left.isValue() && right.isValue() ? left == right : extend(unifier, left, right))
    return unifier;
  return std::nullopt;
}

} // namespace al2lp
