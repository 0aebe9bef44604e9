#pragma once

#include "IR/Rule.h"

#include <functional>
#include <unordered_set>

namespace al2lp {

/// Some literals of a body that could be a rule of their own.
struct RulePart {
  std::vector<Literal> literals;
  std::vector<Literal> rest;
  /// The part's variables that the rest of the rule uses too.
  std::vector<Term> shared;
  /// Those of them that the part only tests.
  std::vector<Term> unbound;
  bool isStatic = true;
};

/// The ways to take a rule's body apart. Aggregates stay with the head.
class RuleParts {
public:
  /// Which further literals a part takes, of those that have no variable beyond it.
  enum class Filters : std::uint8_t { Static, All };

  RuleParts(const Rule &rule, const std::function<bool(const Literal &)> &isStatic);

  /// The variables that only plain literals of the body use.
  [[nodiscard]] std::vector<Term> privateVariables() const;

  /// The part with all literals that use `variable`, unless that is the whole body.
  [[nodiscard]] std::optional<RulePart> around(Term variable, Filters filters) const;

private:
  struct Item {
    Literal literal;
    std::vector<Term> variables;
    bool isStatic;
    bool isMovable;
  };

  std::vector<Item> items;
  std::vector<Term> variables;
  std::unordered_set<Term> staying;
};

} // namespace al2lp
