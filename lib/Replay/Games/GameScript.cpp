#include "Replay/Games/GameScript.h"

#include "Analysis/DependencyGraph.h"
#include "Replay/Pipelines.h"

#include <algorithm>
#include <map>

namespace al2lp::game_script {
namespace {

constexpr std::int64_t staticWork = 40'000;
constexpr std::int64_t stateWork = 8'000;
/// A relation is large if it takes this part of a budget.
constexpr std::int64_t largePart = 8;
constexpr std::int64_t budgetGrowth = 4;

/// Adds a relation with the rest of its cycle, unless it can only be derived whole.
void addLarge(Predicate relation, const DependencyGraph &graph, PredicateSet &large) {
  std::vector<Predicate> cycle;
  std::ranges::copy_if(graph.predicates(), std::back_inserter(cycle), [&](Predicate other) {
    return other == relation || graph.shareCycle(other, relation);
  });
  if (!graph.isUnstratified(relation) &&
      std::ranges::none_of(cycle, [](Predicate member) { return member.name.isBuiltin(); }))
    large.insert(cycle.begin(), cycle.end());
}

/// A large relation that still has many atoms has a reader that asks too much of it.
void addReaders(Predicate relation, const DependencyGraph &graph, PredicateSet &large) {
  if (!large.contains(relation))
    return;
  PredicateSet reached{relation};
  const PredicateSet before = large;
  for (const std::vector<Predicate> &cycle : graph.components())
    for (const Predicate reader : cycle)
      for (const auto &dependency : graph.dependenciesOf(reader))
        if (reached.contains(dependency.on)) {
          if (before.contains(reader))
            reached.insert(reader);
          else
            addLarge(reader, graph, large);
        }
}

} // namespace

GameScript::GameScript(const Program &game) : GameScript(pipelines::stepwise(game), {}, 1) {}

GameScript::GameScript(Program stepwise, PredicateSet large, std::int64_t generosity)
    : stepwise(std::move(stepwise)), large(std::move(large)), generosity(generosity),
      compiled(pipelines::ofGame(this->stepwise, this->large, owners)) {}

std::int64_t GameScript::staticBudget() const {
  return (generosity * staticWork) + std::ssize(stepwise.rules);
}

std::int64_t GameScript::stateBudget() const { return generosity * stateWork; }

GameScript GameScript::improved(Unrolling &stopped) const {
  // A relation that is a product of sets is as large for one call as it is whole.
  if (std::optional<Program> factored =
          large.empty() ? pipelines::withoutProducts(stepwise) : std::nullopt)
    return {std::move(*factored), {}, generosity};

  const DependencyGraph graph(stepwise);
  const int state = stopped.states();
  std::map<Predicate, std::int64_t> sizes;
  for (const auto &[helper, owner] : owners)
    if (helper.arity > 0)
      sizes[owner] +=
          std::ssize(stopped.atoms(helper, state > 0 ? std::optional(state) : std::nullopt));
  const std::int64_t many = (state == 0 ? staticBudget() : stateBudget()) / largePart;
  std::erase_if(sizes, [&](const auto &entry) { return entry.second < many; });
  PredicateSet larger = large;
  for (const auto widen : {addLarge, addReaders})
    if (larger == large)
      for (const auto &[relation, size] : sizes)
        widen(relation, graph, larger);
  return {stepwise, larger, larger == large ? generosity * budgetGrowth : generosity};
}

} // namespace al2lp::game_script
