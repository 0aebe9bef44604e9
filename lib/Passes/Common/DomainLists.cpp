#include "Passes/Common/DomainLists.h"

#include <fmt/format.h>

namespace al2lp {

Name DomainLists::predicateFor(Position position) {
  const auto [entry, isNew] = predicates.try_emplace(position);
  if (isNew) {
    const std::size_t number = position.index + 1;
    entry->second = names.fresh(fmt::format("dom_{}_{}", position.name, number));
    listAs(entry->second, position,
           fmt::format("What argument {} of `{}` can be.", number, position.name));
  }
  return entry->second;
}

void DomainLists::listAs(Name predicate, Position position, std::string_view note) {
  pending.push_back({predicate, position, Name(note)});
}

std::vector<Rule> DomainLists::takeRules() {
  std::vector<Rule> rules;
  for (; !pending.empty(); pending.pop_front())
    for (const Term shape : domains.at(pending.front().position).shapes)
      if (domains.countOf(shape) > 0)
        rules.push_back(ruleFor(pending.front(), shape));
  return rules;
}

Rule DomainLists::ruleFor(const List &list, Term shape) {
  const std::vector<Term> variables = numberedVariables(shape.arguments().size());
  Rule rule{.head = atom(list.predicate, {shape.withArguments(variables)}), .note = list.note};
  for (std::size_t index = 0; index < variables.size(); ++index)
    rule.body.emplace_back(
        positive(atom(predicateFor(argumentOf(shape, index)), {variables[index]})));
  return rule;
}

} // namespace al2lp
