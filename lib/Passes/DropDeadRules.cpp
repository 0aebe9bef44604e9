// Removes the rules whose bodies can never hold, and the literals that always do. The inferred
// domains decide. If no rule derives `cell(9)` or `lost`:
//
//   a :- cell(9).                    is dropped
//   b :- c, not lost, 1 != 2.        becomes      b :- c.
//
// No instance that could apply is changed, so the solutions stay the same.

#include "Analysis/Domains.h"
#include "IR/Edit.h"
#include "IR/Queries.h"
#include "Passes/Pass.h"

#include <algorithm>

namespace al2lp {
namespace {

std::optional<bool> truthOf(const Comparison &comparison) {
  const auto [left, relation, right] = comparison;
  if (!isConstant(left) || !isConstant(right))
    return {};
  if (relation == Relation::Equal || relation == Relation::NotEqual)
    return (left == right) == (relation == Relation::Equal);
  if (!left.isInteger() || !right.isInteger())
    return {};
  if (left == right)
    return relation == Relation::LessEqual || relation == Relation::GreaterEqual;
  return (left < right) == (relation == Relation::Less || relation == Relation::LessEqual);
}

class KnownLiterals {
public:
  explicit KnownLiterals(const Program &program) : domains(program, Domains::Heads::Applicable) {
    for (const Rule &rule : program.rules)
      if (rule.isFact() && rule.section == Section::Static && rule.head->term.isValue())
        facts.insert(rule.head->term);
  }

  [[nodiscard]] std::optional<bool> truth(const Literal &literal) const {
    if (const auto *comparison = std::get_if<Comparison>(&literal))
      return truthOf(*comparison);
    const auto *plain = std::get_if<AtomLiteral>(&literal);
    if (plain == nullptr)
      return {};
    if (facts.contains(plain->atom.term))
      return !plain->negated;
    return domains.canHold(plain->atom) ? std::nullopt : std::optional(plain->negated);
  }

  Domains domains;

private:
  std::unordered_set<Term> facts;
};

} // namespace

bool dropDeadRules(Program &program, PassContext & /*context*/) {
  if (program.stage != Stage::Expanded)
    return false;
  const KnownLiterals known(program);
  const auto is = [&](bool value) {
    return [&known, value](const Literal &literal) { return known.truth(literal) == value; };
  };
  bool changed = keepRules(program, [&](std::size_t index) {
    return known.domains.canApply(index) &&
           std::ranges::none_of(program.rules[index].body, is(false));
  });
  for (Rule &rule : program.rules) {
    // A constraint that always applies keeps its body, to show why there is no solution.
    if (rule.head || !std::ranges::all_of(rule.body, is(true)))
      changed = std::erase_if(rule.body, is(true)) > 0 || changed;
  }
  return changed;
}

} // namespace al2lp
