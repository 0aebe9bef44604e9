#include "Gdl/Lower.h"

#include "Gdl/GameBuilder.h"
#include "Gdl/Parse.h"
#include "Gdl/Restrictions.h"
#include "Gdl/Warnings.h"
#include "Gdl/Win.h"
#include "IR/Builtins.h"
#include "IR/Walk.h"
#include "Support/Catalogue/Gdl.h"

#include <utility>

namespace al2lp::gdl {
namespace {

Game readGame(std::span<const GameFile> files, const Sources &sources, Diagnostics &diagnostics) {
  Game game{.notation = files.front().notation, .program = {}};
  game.program.policy = ActionPolicy::OnePerRole;
  game.program.timed = {
      {builtin::holds, 1}, {builtin::legal, 2}, {builtin::terminal, 0}, {builtin::goal, 2}};
  GameBuilder builder(game, sources, diagnostics);
  for (const auto [file, notation] : files)
    (notation == Notation::Kif ? parseKif : parseInfix)(
        file, sources, diagnostics, [&](const Expression &sentence) { builder.add(sentence); });
  return game;
}

/// `base` and `input` only list fluents and moves, so they go unless another rule reads them.
void dropDeclarations(Game &game) {
  PredicateSet unread{{Name("base"), 1}, {Name("input"), 2}};
  for (std::size_t before = 0; before != unread.size();) {
    before = unread.size();
    for (const Rule &rule : game.program.rules)
      if (!unread.contains(rule.head->predicate()))
        forEachReadAtom(rule, [&](const Atom &read) { unread.erase(read.predicate()); });
  }
  std::vector<Rule> rules = std::exchange(game.program.rules, {});
  std::vector<Game::Places> places = std::exchange(game.places, {});
  for (std::size_t index = 0; index < rules.size(); ++index)
    if (!unread.contains(rules[index].head->predicate())) {
      game.program.rules.push_back(std::move(rules[index]));
      game.places.push_back(std::move(places[index]));
    }
}

} // namespace

std::optional<Program> lowerGame(std::span<const GameFile> files, const Aim &aim,
                                 const Sources &sources, Diagnostics &diagnostics) {
  Game game = readGame(files, sources, diagnostics);
  if (diagnostics.hasErrors())
    return {};
  dropDeclarations(game);

  const DependencyGraph graph(game.program);
  if (graph.rulesFor({builtin::role, 1}).empty())
    diagnostics.report(diag::noRole, {files.front().file, 0, 0});
  checkDependencies(game, graph, diagnostics);
  if (diagnostics.hasErrors())
    return {};
  const Domains domains(game.program, Domains::Heads::All);
  checkRecursion(game, graph, diagnostics);
  checkStratification(game, graph, diagnostics);
  checkGrowth(game, graph, domains, diagnostics);
  checkDepth(game, graph, diagnostics);
  checkScores(game, graph, domains, diagnostics);
  if (diagnostics.hasErrors())
    return {};
  warnOfMistakes(game, graph, domains, diagnostics);
  if (!addWin(game, aim, domains, diagnostics))
    return {};
  return std::move(game.program);
}

} // namespace al2lp::gdl
