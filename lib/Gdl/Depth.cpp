#include "Gdl/Restrictions.h"

#include "IR/Builtins.h"
#include "IR/Queries.h"
#include "Support/Catalogue/Gdl.h"

#include <algorithm>

namespace al2lp::gdl {

namespace {

/// A solver walks terms by recursion, and overflows its stack some way past this.
constexpr int derivedDepthLimit = 800;

using Depths = std::unordered_map<Term, int>;

int depthWith(Term term, const Depths &variables) {
  if (term.isVariable())
    return variables.at(term);
  int depth = 0;
  for (const Term argument : term.arguments())
    depth = std::max(depth, depthWith(argument, variables) + 1);
  return depth;
}

/// A variable is no deeper than any atom that binds it leaves room for.
void bind(Term term, int room, Depths &variables) {
  if (term.isVariable()) {
    int &depth = variables.try_emplace(term, room).first->second;
    depth = std::min(depth, room);
  }
  for (const Term argument : term.arguments())
    bind(argument, std::max(room - 1, 0), variables);
}

int depthOfHead(const Rule &rule, std::unordered_map<Predicate, int> &depths) {
  Depths variables;
  for (const Literal &literal : rule.body)
    if (const Atom *read = positiveAtom(literal))
      bind(read->term, depths[read->predicate()], variables);
  return depthWith(rule.head->term, variables);
}

} // namespace

void checkDepth(const Game &game, const DependencyGraph &graph, Diagnostics &diagnostics) {
  const auto components = graph.components();
  std::unordered_map<Predicate, int> depths;
  // The second sweep sees the states and moves of the first. Growth without end is checked apart.
  for (int sweep = 0; sweep < 2; ++sweep) {
    for (const std::vector<Predicate> &component : components)
      for (const Predicate predicate : component) {
        int deepest = depths[predicate];
        for (const std::size_t index : graph.rulesFor(predicate)) {
          deepest = std::max(deepest, depthOfHead(game.program.rules[index], depths));
          if (deepest > derivedDepthLimit) {
            diagnostics.report(diag::derivedTooDeep, game.places[index].head, derivedDepthLimit);
            return;
          }
        }
        depths[predicate] = deepest;
      }
    depths[{builtin::does, 2}] = depths[{builtin::legal, 2}];
  }
}

} // namespace al2lp::gdl
