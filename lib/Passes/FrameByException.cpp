// Where a role makes one move at most, says that an argument of the move differs from a term by
// saying that the move with that term is not made:
//
//   cell'(X,Y,V) :- cell(X,Y,V), does(r,mark(A,B)), A != X.
//   cell'(X,Y,V) :- cell(X,Y,V), does(r,mark(A,B)), B != Y.      become
//   cell'(X,Y,V) :- cell(X,Y,V), does_mark, not does(r,mark(X,Y)).
//   does_mark :- does(r,mark(A,B)).
//
// The rule no longer has an instance for each pair of a fluent and a move.

#include "IR/Builtins.h"
#include "IR/Queries.h"
#include "IR/Substitution.h"
#include "IR/Walk.h"
#include "Passes/Common/Helpers.h"
#include "Passes/Pass.h"

#include <fmt/format.h>

#include <algorithm>

namespace al2lp {
namespace {

/// A move's variable, and a term that it must differ from.
using Difference = std::pair<Term, Term>;

/// A rule taken apart: `rest`, if `move` is made and in each clause some difference holds.
struct Frame {
  Rule rest;
  Atom move;
  std::vector<std::vector<Difference>> clauses = {};
};

std::optional<Difference> differenceOn(Term variable, const Literal &literal, const Atom &move) {
  const auto *test = std::get_if<Comparison>(&literal);
  if (test == nullptr || test->relation != Relation::NotEqual ||
      (test->left != variable && test->right != variable))
    return {};
  const Term other = test->left == variable ? test->right : test->left;
  const bool isPlain = !calculates(other) &&
                       std::ranges::none_of(variablesOf(other),
                                            [&](Term used) { return occursIn(used, move.term); });
  return isPlain ? std::optional(Difference{variable, other}) : std::nullopt;
}

/// Whether at most one instance of the atom is true in a state, once its role is known.
bool isSoleMove(const Atom &atom, ActionPolicy policy) {
  return !calculates(atom.term) && atom.predicate() == Predicate{builtin::does, 2} &&
         !atom.primed && (policy == ActionPolicy::AtMostOne || policy == ActionPolicy::OnePerRole);
}

/// Takes out the move, and the differences of its variables that the rule has no other use for.
std::optional<Frame> frameOf(const Rule &rule, std::size_t place, ActionPolicy policy) {
  const Atom *move = positiveAtom(rule.body[place]);
  if (move == nullptr || !isSoleMove(*move, policy))
    return {};
  Frame frame{rule, *move};
  frame.rest.body.erase(frame.rest.body.begin() + static_cast<std::ptrdiff_t>(place));
  for (const Term variable : variablesOf(move->term)) {
    if (policy == ActionPolicy::OnePerRole && occursIn(variable, move->arguments()[0]))
      continue;
    std::vector<Difference> differences;
    for (const Literal &literal : frame.rest.body)
      if (const auto difference = differenceOn(variable, literal, *move))
        differences.push_back(*difference);
    if (differences.size() != occurrences(variable, frame.rest))
      continue;
    for (const Difference &difference : differences)
      frame.clauses.push_back({difference});
    std::erase_if(frame.rest.body,
                  [&](const Literal &literal) { return occursIn(variable, literal); });
  }
  const bool dependsOnFluent = std::ranges::any_of(
      frame.clauses, [](const auto &clause) { return !clause.front().second.isGround(); });
  return dependsOnFluent ? std::optional(frame) : std::nullopt;
}

std::optional<Frame> frameOf(const Rule &rule, ActionPolicy policy) {
  for (std::size_t place = 0; !rule.choice && place < rule.body.size(); ++place)
    if (auto frame = frameOf(rule, place, policy))
      return frame;
  return {};
}

/// Takes in a rule that differs only in which one argument of the move it tests.
bool absorb(Frame &frame, const Frame &other) {
  if (frame.clauses.size() != 1 || other.clauses.size() != 1 || frame.move != other.move ||
      frame.rest.section != other.rest.section || frame.rest.head != other.rest.head ||
      frame.rest.body != other.rest.body)
    return false;
  const Difference added = other.clauses[0][0];
  if (std::ranges::count(frame.clauses[0], added.first, &Difference::first) > 0)
    return false;
  frame.clauses[0].push_back(added);
  return true;
}

class Rewriter {
public:
  explicit Rewriter(const Program &program)
      : policy(program.policy), names(program), helpers(program, names) {}

  void add(const Frame &frame) {
    Rule rule = frame.rest;
    std::vector<Term> shared = variablesOf(frame.move.term);
    std::erase_if(shared, [&](Term variable) {
      return !isOfRole(variable, frame.move) && occurrences(variable, frame.rest) == 0;
    });
    rule.body.emplace_back(positive(project(frame, shared)));
    for (const std::vector<Difference> &clause : frame.clauses) {
      const Substitution excluded(clause.begin(), clause.end());
      std::vector<Term> kept = variablesOf(frame.move.term);
      std::erase_if(kept, [&](Term variable) {
        return !isOfRole(variable, frame.move) && !excluded.contains(variable);
      });
      rule.body.emplace_back(negative(Atom{substitute(project(frame, kept).term, excluded)}));
    }
    rules.push_back(std::move(rule));
  }

  std::vector<Rule> rules;

private:
  [[nodiscard]] bool isOfRole(Term variable, const Atom &move) const {
    return policy == ActionPolicy::OnePerRole && occursIn(variable, move.arguments()[0]);
  }

  /// An atom that says that the move is made, with these of its variables.
  Atom project(const Frame &frame, std::span<const Term> kept) {
    if (kept.size() == variablesOf(frame.move.term).size())
      return frame.move;
    const Term kind = frame.move.arguments()[policy == ActionPolicy::OnePerRole ? 1 : 0];
    return helpers.define(frame.rest, kept, {positive(frame.move)},
                          kind.isSymbol() ? fmt::format("does_{}", kind.name()) : "does_something",
                          "The move that is made, without some of its arguments.", rules);
  }

  ActionPolicy policy;
  NameSupply names;
  Helpers helpers;
};

} // namespace

bool frameByException(Program &program, PassContext & /*context*/) {
  if (program.stage != Stage::Expanded)
    return false;
  Rewriter rewriter(program);
  bool changed = false;
  for (auto rule = program.rules.begin(); rule != program.rules.end();) {
    std::optional<Frame> frame = frameOf(*rule, program.policy);
    if (!frame) {
      rewriter.rules.push_back(std::move(*rule++));
      continue;
    }
    // The alternatives of one `or` stand in a row.
    for (++rule; rule != program.rules.end(); ++rule)
      if (const auto next = frameOf(*rule, program.policy); !next || !absorb(*frame, *next))
        break;
    rewriter.add(*frame);
    changed = true;
  }
  program.rules = std::move(rewriter.rules);
  return changed;
}

} // namespace al2lp
