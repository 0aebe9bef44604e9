#pragma once

#include "Gdl/Expression.h"

#include <span>

/// Multiplies out `or`. Each `not` in the formulas must have one operand.
namespace al2lp::gdl {

/// A literal of the source: an atom or a `distinct`, with its sign.
struct Condition {
  const Expression *atom;
  bool negated;
};

using Alternative = std::vector<Condition>;

bool isConnective(const Expression &formula);

/// The conjunction of `formulas`, as a disjunction of conjunctions of literals.
std::vector<Alternative> alternativesOf(std::span<const Expression> formulas);

/// How many more literals, heads included, those alternatives have than the rule as written.
double literalsAddedBy(std::span<const Expression> formulas);

} // namespace al2lp::gdl
