#pragma once

#include "IR/Term.h"
#include "Support/Source.h"

#include <optional>
#include <variant>

namespace al2lp {

struct Predicate {
  Name name;
  std::size_t arity = 0;

  auto operator<=>(const Predicate &) const = default;
};

struct Atom {
  /// A symbol: the predicate's name and the arguments.
  Term term;
  /// Whether it speaks of the later of a transition's two states.
  bool primed = false;

  [[nodiscard]] Predicate predicate() const { return {term.name(), term.arguments().size()}; }
  [[nodiscard]] std::span<const Term> arguments() const { return term.arguments(); }
  [[nodiscard]] Atom prime() const { return {term, true}; }
  /// The same atom with one more argument.
  [[nodiscard]] Atom extended(Term last) const;
  auto operator<=>(const Atom &) const = default;
};

inline Atom atom(Name name, std::span<const Term> arguments = {}) {
  return {Term::symbol(name, arguments)};
}
inline Atom atom(Name name, std::initializer_list<Term> arguments) {
  return {Term::symbol(name, arguments)};
}

/// `X1` to `Xn`.
std::vector<Term> numberedVariables(std::size_t count);

/// An atom with a variable for each argument.
inline Atom mostGeneral(Predicate predicate) {
  return atom(predicate.name, numberedVariables(predicate.arity));
}

/// An atom, or its negation as failure.
struct AtomLiteral {
  Atom atom;
  bool negated = false;

  bool operator==(const AtomLiteral &) const = default;
};

inline AtomLiteral positive(Atom atom) { return {atom, false}; }
inline AtomLiteral negative(Atom atom) { return {atom, true}; }

enum class Relation : std::uint8_t { Equal, NotEqual, Less, LessEqual, Greater, GreaterEqual };

/// `Equal` binds a variable that is its whole left side, and never its right side. The solvers
/// order symbols differently, so the four order relations are for integers only.
struct Comparison {
  Term left;
  Relation relation = Relation::Equal;
  Term right;

  bool operator==(const Comparison &) const = default;
};

/// Tests that the sum of `weight`, over the true instances of `atom`, lies within the bounds.
/// Variables that occur nowhere else in the rule are local to it.
struct Aggregate {
  Atom atom;
  /// Atoms that the grounder decides; they narrow the instances.
  std::vector<Atom> conditions = {};
  Term weight = Term::integer(1);
  std::optional<Term> lower = {};
  std::optional<Term> upper = {};
  /// A variable that is bound to the sum. The bounds then only say what the sum can be.
  std::optional<Term> result = {};
  bool negated = false;

  bool operator==(const Aggregate &) const = default;
};

using Literal = std::variant<AtomLiteral, Comparison, Aggregate>;

/// Makes a head optional: any number of its instances within the bounds may be chosen.
struct Choice {
  /// Atoms that the grounder decides; they bind the head's local variables.
  std::vector<Atom> conditions = {};
  std::optional<int> lower = {};
  std::optional<int> upper = {};

  bool operator==(const Choice &) const = default;
};

/// When a rule holds. A state includes the actions taken in it; the last state has none.
enum class Section : std::uint8_t {
  /// Once, outside time.
  Static,
  /// In the first state.
  Initial,
  /// In every state.
  Always,
  /// Between each state and the next. A head is primed, unless transitions alone use its predicate.
  Transition,
  /// In the last state. Only goal rules may read what goal rules derive.
  Goal,
};

/// Grounders reorder a body, so arithmetic there must be defined for whatever any one literal
/// binds. Arithmetic in a head need only be defined where the whole body holds.
struct Rule {
  Section section = Section::Static;
  /// A constraint has none.
  std::optional<Atom> head = {};
  std::vector<Literal> body = {};
  std::optional<Choice> choice = {};
  /// The source sentence that it translates.
  SourceRange origin = {};
  /// What the rule is for, in the author's terms. It replaces the source text as a comment.
  Name note = {};

  [[nodiscard]] bool isConstraint() const { return !head; }
  [[nodiscard]] bool isFact() const { return head && !choice && body.empty(); }
};

} // namespace al2lp

template <> struct std::hash<al2lp::Predicate> {
  std::size_t operator()(const al2lp::Predicate &predicate) const noexcept {
    return predicate.name.hash() + predicate.arity;
  }
};
