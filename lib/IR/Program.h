#pragma once

#include "IR/Rule.h"
#include "IR/Scoring.h"

#include <limits>

namespace al2lp {

enum class FunctionKind : std::uint8_t { Static, Fluent, Event, Action };

/// Declares that the predicate `name(Arguments..., Value)` is a function. A rule with such a head
/// gives a value, with arguments inside the domain and the value inside the range. Expansion adds
/// the rest: one value at most, the default, inertia, the choice of actions, and what is shown.
struct Function {
  Name name;
  FunctionKind kind = FunctionKind::Static;
  /// Static predicates of one argument that the grounder decides.
  std::vector<Name> domain = {};
  Name range = {};
  std::optional<Term> defaultValue = {};
  /// Whether the author asked to see it.
  bool shown = false;
  SourceRange origin = {};

  [[nodiscard]] Predicate predicate() const { return {name, domain.size() + 1}; }
};

/// How `does` is chosen among what is `legal`. Expansion turns it into rules.
enum class ActionPolicy : std::uint8_t {
  /// There is no time: solutions have only static atoms.
  Timeless,
  /// Every `role` moves in every state, until one is `terminal`.
  OnePerRole,
  AtMostOne,
  Concurrent,
};

/// How far a program has come. Each stage rules out something of the one before.
enum class Stage : std::uint8_t {
  /// A static rule may still read a timed predicate.
  Lowered,
  /// Each rule is in its right section.
  Sectioned,
  /// The action policy has become rules.
  Expanded,
  /// Time is an argument. Sections are a solver's parts: `Static` is the base, `Always` is ground
  /// at every step, and `Goal` holds for one step only.
  Stamped,
};

/// A transition system, as a logic program.
struct Program {
  Stage stage = Stage::Lowered;
  ActionPolicy policy = ActionPolicy::Timeless;
  Scoring scoring;
  std::vector<Function> functions;
  std::vector<Rule> rules;
  /// Predicates that are timed even if no rule makes them so.
  std::vector<Predicate> timed;
  std::vector<Predicate> shown;
  /// The cost of a solution is the sum of the first arguments of these predicates' true atoms.
  std::vector<Predicate> minimized;
  /// What the costs of the statics and of one state can add up to.
  std::int64_t leastCost = 0;
  std::int64_t greatestCost = std::numeric_limits<std::int32_t>::max();
  /// Whether the predicates of `minimized` are not added, but each counts before the one before it.
  bool costsAreRanked = false;
  /// Sentences for the head of the output, such as whose goal counts.
  std::vector<std::string> remarks;
};

} // namespace al2lp
