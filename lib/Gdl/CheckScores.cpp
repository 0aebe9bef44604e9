// A score that reaches `goal` through a variable is traced back to the rule that spells it out:
//
//   (<= (goal r ?s) (true (prize ?p)) (worth ?p ?s))      (worth cup high)
//
// The domains alone would refuse sound games, since one argument may hold both scores and other
// things that the body keeps apart.

#include "Gdl/Restrictions.h"
#include "Gdl/Scores.h"
#include "IR/Builtins.h"
#include "IR/Queries.h"
#include "IR/Substitution.h"
#include "IR/Walk.h"
#include "Support/Catalogue/Gdl.h"

#include <fmt/format.h>

#include <algorithm>

namespace al2lp::gdl {
namespace {

class Tracer {
public:
  Tracer(const Game &game, const DependencyGraph &graph, const Domains &domains)
      : game(game), graph(graph), domains(domains) {}

  /// The head that states `score` for a rule which has it, unless the body may keep it out.
  std::optional<SourceRange> sourceOf(Term score, const Rule &rule, SourceRange latest,
                                      int depth = 0) {
    if (!std::ranges::all_of(rule.body, [&](const Literal &each) { return allows(each, score); }))
      return std::nullopt;
    const auto carrier = std::ranges::find_if(rule.body, [&](const Literal &literal) {
      return positiveAtom(literal) != nullptr && occursIn(score, literal);
    });
    if (carrier == rule.body.end())
      return latest;
    Atom read = *positiveAtom(*carrier);
    if (read.term.name() == builtin::does)
      read = atom(builtin::legal, read.arguments());
    for (const std::size_t index : graph.rulesFor(read.predicate())) {
      if (depth == deepest || --workLeft < 0)
        break;
      // A score that is only a placeholder at the start does not reach the end.
      if (game.program.rules[index].section == Section::Initial)
        continue;
      Rule resolvent = renamedApart(game.program.rules[index], depth);
      const std::optional<Substitution> unifier = unify(resolvent.head->term, read.term);
      if (!unifier)
        continue;
      const bool statesIt = occursIn(score, resolvent.head->term);
      resolvent.body.insert(resolvent.body.end(), rule.body.begin(), carrier);
      resolvent.body.insert(resolvent.body.end(), carrier + 1, rule.body.end());
      substitute(resolvent, *unifier);
      if (const auto source =
              sourceOf(score, resolvent, statesIt ? game.places[index].head : latest, depth + 1))
        return source;
    }
    return std::nullopt;
  }

private:
  static constexpr int deepest = 6;

  [[nodiscard]] bool allows(const Literal &literal, Term score) const {
    if (const auto *test = std::get_if<Comparison>(&literal))
      return test->relation == Relation::Equal ? unify(test->left, test->right).has_value()
                                               : test->left != test->right;
    const Atom *read = positiveAtom(literal);
    return read != nullptr ? domains.canHold(*read) : !occursIn(score, literal);
  }

  static Rule renamedApart(Rule rule, int depth) {
    Substitution fresh;
    for (const Term variable : variablesOf(rule))
      fresh.emplace(variable, Term::variable(fmt::format("{} {}", variable.name(), depth)));
    substitute(rule, fresh);
    return rule;
  }

  const Game &game;
  const DependencyGraph &graph;
  const Domains &domains;
  int workLeft = 100'000;
};

/// The ground terms in heads that are no numbers, and that the domains let through to a score.
std::set<Term> suspectsOf(const Program &game, const Domains &domains) {
  std::vector<Term> shapes = termsOfScores(game, domains);
  std::erase_if(shapes, [](Term term) { return valueOfScore(term).has_value(); });
  std::set<Term> suspects;
  for (const Rule &rule : game.rules)
    forEachPosition(*rule.head, [&](Position, Term term) {
      if (!shapes.empty() && term.isGround() && std::ranges::binary_search(shapes, shapeOf(term)))
        suspects.insert(term);
    });
  return suspects;
}

} // namespace

void checkScores(const Game &game, const DependencyGraph &graph, const Domains &domains,
                 Diagnostics &diagnostics) {
  Tracer tracer(game, graph, domains);
  std::set<SourceRange> reported;
  const auto report = [&](std::size_t rule, Term score, SourceRange source) {
    const SourceRange head = game.places[rule].head;
    if (!reported.insert(head).second)
      return;
    Diagnostic &error = diagnostics.report(diag::badScore, head, spell(score, game.notation));
    if (source != head)
      error.note(source, "it comes from here");
  };
  const std::set<Term> suspects = suspectsOf(game.program, domains);

  for (const std::size_t index : graph.rulesFor({builtin::goal, 2})) {
    const Rule &rule = game.program.rules[index];
    const Term score = rule.head->arguments()[1];
    const SourceRange head = game.places[index].head;
    if (!score.isVariable()) {
      if (!valueOfScore(score))
        report(index, score, head);
      continue;
    }
    const Domain &values = domains.at(*domains.tightestPosition(rule, score));
    if (!values.open && !values.shapes.empty() && domains.canApply(index) &&
        std::ranges::none_of(values.shapes, [](Term term) { return !!valueOfScore(term); })) {
      report(index, values.shapes.front(), head);
      continue;
    }
    for (const Term suspect : suspects) {
      Rule instance = rule;
      substitute(instance, {{score, suspect}});
      if (const std::optional<SourceRange> source = tracer.sourceOf(suspect, instance, head)) {
        report(index, suspect, *source);
        break;
      }
    }
  }
}

} // namespace al2lp::gdl
