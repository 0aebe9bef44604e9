#pragma once

#include "Fal/Checks/Declarations.h"
#include "IR/NameSupply.h"

namespace al2lp::fal {

/// Turns sets into static predicates, each when it is first asked for.
class SetPredicates {
public:
  SetPredicates(const Declarations &declarations, NameSupply &names)
      : declarations(declarations), names(names) {}

  /// A predicate of one argument that holds for the members of `set`.
  Name membersOf(const ValueSet &set);
  /// A predicate of two arguments that pairs each member of `set` with itself.
  Name copiesOf(const ValueSet &set);
  /// A predicate of two arguments that numbers the members of `set`, from 0.
  Name ranksOf(const ValueSet &set);

  std::vector<Rule> takeRules() { return std::move(rules); }

private:
  const Declarations &declarations;
  NameSupply &names;
  std::unordered_map<Name, Name> sorts;
  std::unordered_map<ValueSet, Name> unnamed;
  std::unordered_map<ValueSet, Name> copies;
  std::unordered_map<ValueSet, Name> ranks;
  std::vector<Rule> rules;
};

} // namespace al2lp::fal
