#include "Passes/Common/RuleParts.h"

#include "IR/Safety.h"
#include "IR/Walk.h"

#include <algorithm>

namespace al2lp {
namespace {

/// The shared variables that the part needs bound from outside. It fails if it needs another.
bool findUnbound(RulePart &part) {
  Rule probe{.body = part.literals};
  while (const std::optional<Term> unsafe = unsafeVariable(probe)) {
    // A private variable may be assigned from a shared one that comes later.
    const auto needed = std::ranges::find_if(part.shared, [&](Term variable) {
      Rule use = probe;
      use.body.insert(use.body.begin(), negative(atom(Name("use"), {variable})));
      return unsafeVariable(use) == variable;
    });
    if (needed == part.shared.end())
      return false;
    part.unbound.push_back(*needed);
    probe.body.emplace_back(positive(atom(Name("bind"), {*needed})));
  }
  return true;
}

} // namespace

RuleParts::RuleParts(const Rule &rule, const std::function<bool(const Literal &)> &isStatic)
    : variables(variablesOf(rule)) {
  const std::vector<Term> inHead = variablesOf(Rule{.head = rule.head, .choice = rule.choice});
  staying.insert(inHead.begin(), inHead.end());
  for (const Literal &literal : rule.body) {
    const Item &item = items.emplace_back(literal, variablesOf(literal), isStatic(literal),
                                          !std::holds_alternative<Aggregate>(literal));
    if (!item.isMovable)
      staying.insert(item.variables.begin(), item.variables.end());
  }
}

std::vector<Term> RuleParts::privateVariables() const {
  std::vector<Term> result = variables;
  std::erase_if(result, [&](Term variable) { return staying.contains(variable); });
  return result;
}

std::optional<RulePart> RuleParts::around(Term variable, Filters filters) const {
  const auto uses = [&](const Item &item) { return std::ranges::count(item.variables, variable); };
  std::unordered_set<Term> inside;
  for (const Item &item : items)
    if (uses(item) > 0)
      inside.insert(item.variables.begin(), item.variables.end());
  const auto isFilter = [&](const Item &item) {
    return item.isMovable && !item.variables.empty() &&
           (item.isStatic || filters == Filters::All) &&
           std::ranges::all_of(item.variables, [&](Term used) { return inside.contains(used); });
  };

  RulePart part;
  std::unordered_set<Term> outside = staying;
  for (const Item &item : items)
    if (uses(item) > 0 || isFilter(item)) {
      part.literals.push_back(item.literal);
      part.isStatic = part.isStatic && item.isStatic;
    } else {
      part.rest.push_back(item.literal);
      outside.insert(item.variables.begin(), item.variables.end());
    }
  for (const Term used : variablesOf(Rule{.body = part.literals}))
    if (outside.contains(used))
      part.shared.push_back(used);
  return !part.rest.empty() && findUnbound(part) ? std::optional(std::move(part)) : std::nullopt;
}

} // namespace al2lp
