#include "Gdl/Restrictions.h"

#include "IR/Builtins.h"
#include "IR/Queries.h"
#include "IR/Walk.h"
#include "Support/Catalogue/Gdl.h"

#include <algorithm>
#include <limits>

namespace al2lp::gdl {
namespace {

/// How many function symbols enclose the deepest occurrence of `variable`; negative without one.
int depthOf(Term variable, Term term) {
  int deepest = -1;
  for (const Term argument : term.arguments())
    deepest = std::max(deepest, depthOf(variable, argument));
  return term == variable || deepest >= 0 ? deepest + 1 : -1;
}

/// How much deeper than in the state a term from it can lie in the atoms of each predicate.
class Nesting {
public:
  Nesting(const Program &program, const DependencyGraph &graph, const Domains &domains)
      : domains(domains) {
    // The graph does not know that `does` follows `legal`, so its readers need a second sweep.
    const auto components = graph.components();
    for (int sweep = 0; sweep < 2; ++sweep)
      for (const std::vector<Predicate> &component : components)
        for (const Predicate predicate : component)
          for (const std::size_t index : graph.rulesFor(predicate))
            add(program.rules[index]);
  }

  /// How much deeper the head puts what `variable` takes from the state. It takes nothing if a
  /// literal that is not built from the state binds it, or if its terms cannot nest.
  [[nodiscard]] std::optional<int> gainOf(const Rule &rule, Term variable) const {
    if (!domains.at(*domains.tightestPosition(rule, variable)).nests)
      return {};
    int least = std::numeric_limits<int>::max();
    for (const Literal &literal : rule.body)
      if (const Atom *read = positiveAtom(literal);
          read != nullptr && occursIn(variable, literal)) {
        const auto gain = gains.find(read->predicate());
        if (gain == gains.end())
          return {};
        least = std::min(least, gain->second - depthOf(variable, read->term));
      }
    return least + depthOf(variable, rule.head->term);
  }

private:
  void add(const Rule &rule) {
    const Predicate head = rule.head->predicate();
    for (const Term variable : variablesOf(rule.head->term))
      if (const auto gain = gainOf(rule, variable); gain && head.name != builtin::holds) {
        int &known = gains.try_emplace(head, *gain).first->second;
        known = std::max(known, *gain);
        if (head.name == builtin::legal)
          gains[{builtin::does, 2}] = known;
      }
  }

  const Domains &domains;
  std::unordered_map<Predicate, int> gains{{{builtin::holds, 1}, 0}};
};

} // namespace

void checkGrowth(const Game &game, const DependencyGraph &graph, const Domains &domains,
                 Diagnostics &diagnostics) {
  if (std::ranges::none_of(domains.all(), [](const auto &entry) { return entry.second.nests; }))
    return;
  const Nesting nesting(game.program, graph, domains);
  for (const std::size_t index : graph.rulesFor({builtin::holds, 1})) {
    const Rule &rule = game.program.rules[index];
    for (const Term variable : variablesOf(rule.head->term))
      if (nesting.gainOf(rule, variable) > 0)
        diagnostics
            .report(diag::growingState, game.places[index].head, spell(variable, game.notation))
            .note({}, "count with a static relation, such as a list of successors");
  }
}

} // namespace al2lp::gdl
