#pragma once

#include "Fal/Lowering/SetPredicates.h"

#include <map>

namespace al2lp::fal {

/// A rule's body while it is being built. It says what must hold; `close` finds a safe and short
/// way to say it to a grounder.
struct Body {
  struct Part {
    Literal literal;
    /// For a positive atom, a superset of what each argument can be.
    std::vector<ValueSet> columns = {};
  };

  struct Membership {
    Term term;
    ValueSet set;
    bool negated = false;
  };

  std::vector<Part> parts;
  /// Each variable is the whole term of a membership or an argument of a positive atom. Operands
  /// of arithmetic and of order relations are members of a set of integers.
  std::vector<Membership> memberships;
  bool impossible = false;
  /// No number of the whole program is further from 0.
  std::int64_t reach = largestInteger;

  /// The author's variables, which keep their names where two variables are equal.
  std::unordered_set<Term> written;
  /// The variable for the value of each call, so that equal calls share one atom.
  std::map<Atom, Term> callValues;
  std::unordered_set<Term> invented;
  std::unordered_map<Term, int> lastSuffix;

  /// A new variable, named after `hint`.
  Term freshVariable(std::string hint);
  void add(Literal literal) { parts.push_back({std::move(literal)}); }
  void requireIn(Term term, ValueSet set) { memberships.push_back({term, std::move(set)}); }
};

/// `rule` with `body` as its body, or nothing if the body can never hold.
std::optional<Rule> close(Body body, Rule rule, SetPredicates &sets);

} // namespace al2lp::fal
