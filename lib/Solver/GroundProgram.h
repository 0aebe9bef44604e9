#pragma once

#include "IR/Program.h"
#include "Solver/Work.h"

#include <variant>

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

/// All are counts, so a program gets the same result on every machine.
struct GroundLimits {
  std::size_t rules;
  std::size_t choices;
  /// The bindings that joins try, whether or not a rule comes of them, and the literals of the
  /// rules that do.
  std::size_t work;
};

/// Why there is no ground program. The first three name the limit that was passed.
enum class GroundRefusal : std::uint8_t {
  TooManyRules,
  TooManyChoices,
  TooMuchWork,
  HugeAtom,
  Disjunction,
};

/// Grounds a program that is stamped, has only static rules, and is spelled for clingo.
std::variant<GroundProgram, GroundRefusal> groundProgram(Program program, GroundLimits limits,
                                                         const WorkHook &onWork = {});

} // namespace al2lp
