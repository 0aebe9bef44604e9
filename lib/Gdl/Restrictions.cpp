#include "Gdl/Restrictions.h"

#include "Gdl/Keywords.h"
#include "IR/Builtins.h"
#include "IR/Queries.h"
#include "IR/Walk.h"
#include "Support/Catalogue/Gdl.h"

#include <fmt/format.h>

#include <algorithm>

namespace al2lp::gdl {
namespace {

/// For each predicate that depends on `source` within a state, the rule that leads there soonest.
using Routes = std::unordered_map<Predicate, std::size_t>;

Routes routesTo(Predicate source, const Game &game, const DependencyGraph &graph) {
  std::unordered_map<Predicate, std::vector<std::size_t>> readers;
  for (const Predicate predicate : graph.predicates())
    if (!predicate.name.isBuiltin())
      for (const auto &dependency : graph.dependenciesOf(predicate))
        readers[dependency.on].push_back(dependency.rule);
  Routes routes;
  for (std::deque<Predicate> pending{source}; !pending.empty(); pending.pop_front())
    for (const std::size_t rule : readers[pending.front()])
      if (const Predicate head = game.program.rules[rule].head->predicate();
          routes.try_emplace(head, rule).second)
        pending.push_back(head);
  return routes;
}

/// Reports each rule of `section` whose body reads `source`, perhaps through the author's
/// relations.
void forbid(Section section, Predicate source, const Game &game, const DependencyGraph &graph,
            Diagnostics &diagnostics) {
  const Routes routes = routesTo(source, game, graph);
  for (std::size_t index = 0; index < game.program.rules.size(); ++index) {
    const Rule &rule = game.program.rules[index];
    for (std::size_t place = 0; rule.section == section && place < rule.body.size(); ++place)
      forEachAtom(rule.body[place], [&](const Atom &read) {
        const auto route = routes.find(read.predicate());
        if (read.predicate() != source && route == routes.end())
          return;
        Diagnostic &error = diagnostics.report(
            diag::forbiddenDependency, game.places[index].body[place],
            section == Section::Initial ? "init" : wordFor(rule.head->predicate()),
            wordFor(source));
        if (route != routes.end())
          error.note(game.program.rules[route->second].origin,
                     fmt::format("this rule makes `{}` depend on it", read.term.name()));
      });
  }
}

std::unordered_set<Term> variablesBoundOffCycle(const Rule &rule, const DependencyGraph &graph) {
  std::unordered_set<Term> bound;
  for (const Literal &literal : rule.body)
    if (const Atom *atom = positiveAtom(literal);
        atom && !graph.shareCycle(rule.head->predicate(), atom->predicate()))
      for (const Term variable : variablesOf(atom->term))
        bound.insert(variable);
  return bound;
}

} // namespace

void checkDependencies(const Game &game, const DependencyGraph &graph, Diagnostics &diagnostics) {
  const Predicate does{builtin::does, 2};
  forbid(Section::Always, does, game, graph, diagnostics);
  forbid(Section::Initial, does, game, graph, diagnostics);
  for (const Predicate timed : game.program.timed)
    forbid(Section::Initial, timed, game, graph, diagnostics);
}

void checkRecursion(const Game &game, const DependencyGraph &graph, Diagnostics &diagnostics) {
  for (std::size_t index = 0; index < game.program.rules.size(); ++index) {
    const Rule &rule = game.program.rules[index];
    const Predicate head = rule.head->predicate();
    if (head.name == builtin::holds || !graph.isRecursive(head))
      continue;
    const auto bound = variablesBoundOffCycle(rule, graph);
    const auto isRestricted = [&](Term argument) {
      return std::ranges::count(rule.head->arguments(), argument) > 0 ||
             std::ranges::all_of(variablesOf(argument), [&](Term v) { return bound.contains(v); });
    };
    for (std::size_t place = 0; place < rule.body.size(); ++place) {
      const Atom *atom = positiveAtom(rule.body[place]);
      if (!atom || !graph.shareCycle(head, atom->predicate()))
        continue;
      const auto loose = std::ranges::find_if_not(atom->arguments(), isRestricted);
      if (loose != atom->arguments().end())
        diagnostics
            .report(diag::unrestrictedRecursion, game.places[index].body[place],
                    spell(*loose, game.notation))
            .note({}, "it must be ground, be an argument of the head, or occur in a positive "
                      "literal outside the recursion");
    }
  }
}

} // namespace al2lp::gdl
