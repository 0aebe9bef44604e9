#pragma once

#include "IR/NameSupply.h"
#include "IR/Predicates.h"

namespace al2lp {

/// Defines the predicates that stand for parts of rules. Equal parts share one.
class Helpers {
public:
  Helpers(const Program &program, NameSupply &names);

  /// Whether the literal says the same in every state.
  [[nodiscard]] bool isStatic(const Literal &literal) const;

  /// Names the conjunction `body`, for any values of its variables outside `arguments`. Returns the
  /// atom that `user` reads in its place, and adds its rule to `rules` unless it was there before.
  Atom define(const Rule &user, std::span<const Term> arguments, std::vector<Literal> body,
              std::string_view name, std::string_view note, std::vector<Rule> &rules);

private:
  [[nodiscard]] Section sectionFor(const Rule &user, const Rule &helper) const;

  NameSupply &names;
  PredicateSet timed;
  PredicateSet betweenStates;
  /// By the text of their rules, with variables numbered.
  std::unordered_map<std::string, Name> defined;
};

} // namespace al2lp
