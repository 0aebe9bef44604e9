#include "Analysis/Relaxation.h"

#include "IR/Builtins.h"
#include "IR/Queries.h"

#include <algorithm>

namespace al2lp {

std::vector<Literal> relaxedBody(const Rule &rule, const PredicateSet &inexact,
                                 const Widening &widen) {
  std::vector<Literal> body;
  const auto add = [&](const AtomLiteral &read) {
    if (!inexact.contains(read.atom.predicate()))
      body.emplace_back(read);
    else if (!read.negated)
      std::ranges::transform(widen(read.atom), std::back_inserter(body), positive);
  };
  for (const Atom &condition : rule.choice.value_or(Choice()).conditions)
    add(positive(condition));
  for (const Literal &literal : rule.body) {
    const auto *sum = std::get_if<Aggregate>(&literal);
    if (const auto *read = std::get_if<AtomLiteral>(&literal))
      add(*read);
    else if (sum == nullptr && !occursIn(builtin::now, literal))
      body.push_back(literal);
    else if (sum != nullptr && sum->result && sum->lower && sum->upper)
      body.emplace_back(
          Comparison{*sum->result, Relation::Equal,
                     Term::operation(Operator::Interval, {*sum->lower, *sum->upper})});
  }
  return body;
}

} // namespace al2lp
