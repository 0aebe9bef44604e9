#include "Ground/Heuristics/PatternRefinement.h"

#include <algorithm>

namespace al2lp::ground {
namespace {

/// A pattern that has gained nothing from so many variables in a row is left.
constexpr int patience = 4;

/// Follows the plans of abstractions in the task.
class Follower {
public:
  Follower(const Abstractor &abstractor, Budget &budget)
      : isIgnored(abstractor.task.sizes.size()), task(abstractor.task), goal(abstractor.goal),
        budget(budget) {}

  /// The variables that keep the first step from applying or, if all apply, the goal from holding.
  Variables flawsOf(const Abstraction &abstraction, std::span<const Abstraction::Edge> firstEdges,
                    const Valuation &start) {
    state = start;
    for (std::size_t node = rankOf(start, abstraction.pattern, task.sizes);
         firstEdges[node].neighbour != node; node = firstEdges[node].neighbour) {
      const auto members = std::ranges::equal_range(abstraction.members, firstEdges[node].label, {},
                                                    &Abstraction::Member::label);
      const auto [member, flaws] = leastFlawed(members, [&](Abstraction::Member candidate) {
        return flawsOf(task.transitions[candidate.transition]);
      });
      if (!flaws.empty())
        return flaws;
      apply(task.transitions[member->transition]);
      // A relation may have several arcs from one value.
      for (std::size_t rank = firstEdges[node].neighbour;
           const VariableIndex variable : abstraction.pattern) {
        state[variable] = static_cast<Value>(rank % task.sizes[variable]);
        rank /= task.sizes[variable];
      }
    }
    return leastFlawed(goal.cases, [&](const auto &product) { return flawsOf(product); }).second;
  }

  /// Those of the pattern, and those that are too large to join it.
  std::vector<bool> isIgnored;

private:
  template <class Range, class Flaws>
  static std::pair<std::ranges::iterator_t<const Range>, Variables>
  leastFlawed(const Range &candidates, const Flaws &flawsOf) {
    auto best = candidates.begin();
    Variables fewest = flawsOf(*best);
    for (auto next = std::next(best); next != candidates.end() && !fewest.empty(); ++next)
      if (Variables flaws = flawsOf(*next); flaws.size() < fewest.size()) {
        best = next;
        fewest = std::move(flaws);
      }
    return {best, fewest};
  }

  Variables flawsOf(const FactoredTask::Transition &transition) {
    Variables flaws;
    for (const std::uint32_t place : transition.relations)
      if (const Relation &relation = task.relations[place];
          !isIgnored[relation.variable] && !relation.after(state[relation.variable]))
        flaws.push_back(relation.variable);
    budget.spend(10 + (3 * transition.relations.size()));
    return flaws;
  }

  Variables flawsOf(const std::vector<FactoredCondition::Among> &product) {
    Variables flaws;
    for (const auto &[variable, values] : product)
      if (!isIgnored[variable] && !std::ranges::binary_search(values, state[variable]))
        flaws.push_back(variable);
    budget.spend(10 + (3 * product.size()));
    return flaws;
  }

  void apply(const FactoredTask::Transition &transition) {
    for (const std::uint32_t place : transition.relations) {
      const Relation &relation = task.relations[place];
      if (Value &value = state[relation.variable]; relation.changes)
        value = relation.after(value).value_or(relation.arcs.front().to);
    }
  }

  const FactoredTask &task;
  const FactoredCondition &goal;
  Budget &budget;
  Valuation state;
};

} // namespace

std::vector<Abstraction> refinePattern(Abstractor &abstractor, VariableIndex seed,
                                       const Valuation &start, const TransitionCosts &costs,
                                       std::size_t mostEdges, std::mt19937 &random,
                                       Budget &budget) {
  Follower follower(abstractor, budget);
  std::vector<Abstraction> found;
  Abstraction current;
  std::vector<Abstraction::Edge> firstEdges;
  std::int32_t highest = 0;
  Variables flaws{seed};
  for (int failures = 0; !flaws.empty() && failures < patience && !budget.isSpent();) {
    const VariableIndex added = flaws[random() % flaws.size()];
    follower.isIgnored[added] = true;
    Variables pattern = current.pattern;
    pattern.insert(std::ranges::upper_bound(pattern, added), added);
    ++failures;
    if (std::optional<Abstraction> larger = abstractor.project(pattern, mostEdges, budget)) {
      current = std::move(*larger);
      const std::int32_t distance = current.distances(costs, budget, &firstEdges)
                                        .entries[rankOf(start, pattern, abstractor.task.sizes)];
      if (distance > highest) {
        highest = distance;
        failures = 0;
        found.push_back(current);
      }
    }
    if (current.pattern.empty() || highest == Table::deadEnd)
      break;
    flaws = follower.flawsOf(current, firstEdges, start);
  }
  return found;
}

} // namespace al2lp::ground
