#pragma once

#include "IR/Term.h"

#include <optional>
#include <string>

namespace al2lp {

/// Atoms are numbered from 1. A negative literal is the negation of its atom.
using GroundAtom = std::int32_t;
using GroundLiteral = std::int32_t;

struct GroundRule {
  /// 0 in a constraint.
  GroundAtom head = 0;
  std::vector<GroundLiteral> body = {};
  /// With weights, the body holds when those of its true literals add up to `bound` or more.
  std::vector<int> weights = {};
  int bound = 0;
  bool isChoice = false;
};

struct NamedAtom {
  Term name;
  GroundAtom atom;
};

struct GroundProgram {
  std::vector<GroundRule> rules;
  /// The atoms that stand for symbols. The grounder adds others to translate aggregates.
  std::vector<NamedAtom> names;
  GroundAtom lastAtom = 0;
};

struct GroundLimits {
  std::size_t rules;
  std::size_t choices;
};

/// Grounds the base part of a program's text. There is no result past a limit, if an atom is
/// huge, or if it needs a disjunction.
std::optional<GroundProgram> groundProgram(const std::string &text, GroundLimits limits);

} // namespace al2lp
