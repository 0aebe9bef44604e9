#pragma once

#include "Analysis/Domains.h"
#include "IR/NameSupply.h"

#include <deque>

namespace al2lp {

/// Writes inferred domains as static predicates of one argument.
class DomainLists {
public:
  DomainLists(const Domains &domains, NameSupply &names) : domains(domains), names(names) {}

  /// Products of positions overestimate badly, so a large domain is not worth listing.
  [[nodiscard]] bool canList(Position position) const {
    return domains.at(position).size <= 10'000;
  }

  /// The predicate that lists the position's domain, such as `dom_cell_1`.
  Name predicateFor(Position position);
  void listAs(Name predicate, Position position, std::string_view note);

  /// The rules for all that was asked for.
  std::vector<Rule> takeRules();

private:
  struct List {
    Name predicate;
    Position position;
    Name note;
  };

  Rule ruleFor(const List &list, Term shape);

  const Domains &domains;
  NameSupply &names;
  std::map<Position, Name> predicates;
  std::deque<List> pending;
};

} // namespace al2lp
