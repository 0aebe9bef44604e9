#pragma once

#include "Support/Name.h"
#include "Support/Source.h"

namespace al2lp::gdl {

/// The syntax tree of both notations: a word or variable, applied to any arguments. A rule is the
/// word `<=` applied to its head and body, and the infix operators are `not`, `and` and `or`.
struct Expression {
  /// For a variable, without KIF's `?`.
  Name word;
  bool isVariable = false;
  std::vector<Expression> arguments = {};
  SourceRange range = {};

  [[nodiscard]] bool is(Name keyword) const { return !isVariable && word == keyword; }
};

namespace keyword {

inline const Name rule("<=");
inline const Name negation("not");
inline const Name conjunction("and");
inline const Name disjunction("or");
inline const Name distinct("distinct");

} // namespace keyword

} // namespace al2lp::gdl
