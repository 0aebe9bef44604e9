#pragma once

#include "IR/NameSupply.h"
#include "IR/Timed.h"

namespace al2lp {

/// Defines the predicates that stand for parts of rules. Equal parts share one.
class Helpers {
public:
  Helpers(const Program &program, NameSupply &names);

  /// Whether the literal says the same in every state.
  [[nodiscard]] bool isStatic(const Literal &literal) const;

  struct Definition {
    /// What `user` reads in place of the part.
    Atom atom;
    /// The rule to add, unless the part was defined before.
    std::optional<Rule> rule;
  };

  /// Names the conjunction `body`, for any values of its variables other than `arguments`.
  Definition define(const Rule &user, std::span<const Term> arguments, std::vector<Literal> body,
                    std::string_view name, std::string_view note);

private:
  [[nodiscard]] Section sectionFor(const Rule &user, const Rule &helper) const;

  NameSupply &names;
  PredicateSet timed;
  PredicateSet betweenStates;
  /// By the text of their rules, with variables numbered.
  std::unordered_map<std::string, Name> defined;
};

} // namespace al2lp
