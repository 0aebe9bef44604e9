#include "IR/Queries.h"

#include "IR/Builtins.h"
#include "IR/Walk.h"

#include <algorithm>

namespace al2lp {

bool isComputed(Term term) { return term.isOperation() || term == builtin::now; }

bool calculates(Term term) {
  return isComputed(term) ||
         std::ranges::any_of(term.arguments(), [](Term part) { return calculates(part); });
}

bool calculates(const Rule &rule) {
  bool found = false;
  forEachTerm(rule, [&](Term term) { found = found || calculates(term); });
  return found;
}

bool isConstant(Term term) { return term.isGround() && !calculates(term); }

bool hasInterval(Term term) {
  return (term.isOperation() && term.op() == Operator::Interval) ||
         std::ranges::any_of(term.arguments(), hasInterval);
}

bool occursIn(Term variable, Term term) {
  return term == variable || std::ranges::any_of(term.arguments(), [&](Term argument) {
           return occursIn(variable, argument);
         });
}

bool occursIn(Term variable, const Literal &literal) {
  bool found = false;
  forEachTerm(literal, [&](Term term) { found = found || occursIn(variable, term); });
  return found;
}

std::size_t occurrences(Term term, const Rule &rule) {
  std::size_t count = 0;
  forEachTerm(rule, [&](Term outer) {
    forEachSubterm(outer, [&](Term inner) { count += inner == term ? 1 : 0; });
  });
  return count;
}

bool mentionsNow(const Rule &rule) { return occurrences(builtin::now, rule) > 0; }

bool isCalculatedWith(Term variable, const Rule &rule) {
  bool found = std::ranges::any_of(rule.body, [&](const Literal &literal) {
    const auto *sum = std::get_if<Aggregate>(&literal);
    return sum != nullptr && (sum->result == variable || sum->weight == variable ||
                              sum->lower == variable || sum->upper == variable);
  });
  forEachTerm(rule, [&](Term outer) {
    forEachSubterm(outer, [&](Term inner) {
      found = found || (inner.isOperation() && occursIn(variable, inner));
    });
  });
  return found;
}

std::vector<Literal> domainGuards(const Function &function, std::span<const Term> arguments) {
  std::vector<Literal> guards;
  guards.reserve(function.domain.size());
  for (std::size_t i = 0; i < function.domain.size(); ++i)
    guards.emplace_back(positive(atom(function.domain[i], {arguments[i]})));
  return guards;
}

} // namespace al2lp
