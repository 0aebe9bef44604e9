#include "Ground/Heuristics/PatternRefinement.h"

#include <algorithm>

namespace al2lp::ground {
namespace {

using Facts = std::vector<Fact>;

/// A pattern that has gained nothing from so many flaws in a row is left.
constexpr int patience = 4;

/// Follows the plans of abstractions in the task.
class Follower {
public:
  Follower(const Abstractor &abstractor, Budget &budget)
      : isSettled(abstractor.task.sizes.size()), task(abstractor.task), goal(abstractor.goal),
        budget(budget) {}

  /// The facts that keep the first step from going as planned or, if all do, the goal from holding.
  Facts flawsOf(const Abstraction &abstraction, std::span<const Abstraction::Edge> firstEdges,
                const Valuation &start) {
    state = start;
    for (std::size_t node = rankOf(start, abstraction.pattern); firstEdges[node].neighbour != node;
         node = firstEdges[node].neighbour) {
      const auto members = std::ranges::equal_range(abstraction.members, firstEdges[node].label, {},
                                                    &Abstraction::Member::label);
      auto [member, flaws] = leastFlawed(members, [&](Abstraction::Member candidate) {
        return flawsOf(task.transitions[candidate.transition]);
      });
      if (flaws.empty())
        flaws = apply(task.transitions[member->transition], abstraction.pattern,
                      firstEdges[node].neighbour);
      if (!flaws.empty())
        return flaws;
    }
    return leastFlawed(goal.cases, [&](const auto &product) { return flawsOf(product); }).second;
  }

  /// The variables that are wholly in the pattern, or too large to refine.
  std::vector<bool> isSettled;

private:
  template <class Range, class Flaws>
  static std::pair<std::ranges::iterator_t<const Range>, Facts> leastFlawed(const Range &candidates,
                                                                            const Flaws &flawsOf) {
    auto best = candidates.begin();
    Facts fewest = flawsOf(*best);
    for (auto next = std::next(best); next != candidates.end() && !fewest.empty(); ++next)
      if (Facts flaws = flawsOf(*next); flaws.size() < fewest.size()) {
        best = next;
        fewest = std::move(flaws);
      }
    return {best, fewest};
  }

  Facts flawsOf(const FactoredTask::Transition &transition) {
    Facts flaws;
    for (const std::uint32_t place : transition.relations)
      if (const Relation &relation = task.relations[place];
          !isSettled[relation.variable] && !relation.after(state[relation.variable]))
        flaws.push_back({relation.variable, state[relation.variable]});
    budget.spend(10 + (3 * transition.relations.size()));
    return flaws;
  }

  Facts flawsOf(const std::vector<FactoredCondition::Among> &product) {
    Facts flaws;
    for (const auto &[variable, values] : product)
      if (!isSettled[variable] && !std::ranges::binary_search(values, state[variable]))
        flaws.push_back({variable, state[variable]});
    budget.spend(10 + (3 * product.size()));
    return flaws;
  }

  /// Moves to a state of the given rank. Returns the facts that would have led elsewhere.
  Facts apply(const FactoredTask::Transition &transition, const AbstractVariables &pattern,
              std::size_t rank) {
    const Valuation before = state;
    for (const std::uint32_t place : transition.relations)
      if (const Relation &relation = task.relations[place]; relation.changes)
        state[relation.variable] =
            relation.after(before[relation.variable]).value_or(relation.arcs.front().to);
    Facts flaws;
    for (const auto &[variable, size, classOf] : pattern) {
      if (const std::size_t planned = rank % size; classOf[state[variable]] != planned) {
        state[variable] = static_cast<Value>(std::ranges::find(classOf, planned) - classOf.begin());
        if (!isSettled[variable])
          flaws.push_back({variable, before[variable]});
      }
      rank /= size;
    }
    budget.spend(10 + (state.size() / 8));
    return flaws;
  }

  const FactoredTask &task;
  const FactoredCondition &goal;
  Budget &budget;
  Valuation state;
};

/// Splits each class into the values that are among `values`, which ascend, and the others.
void separate(AbstractVariable &variable, std::span<const Value> values) {
  std::vector<std::optional<Value>> numbers(2 * std::size_t{variable.size});
  variable.size = 0;
  for (Value value = 0; Value &number : variable.classOf) {
    auto &renamed = numbers[(2 * number) + (std::ranges::binary_search(values, value++) ? 1 : 0)];
    if (!renamed)
      renamed = variable.size++;
    number = *renamed;
  }
}

/// Returns the variable of the pattern that now tells the flaw apart.
const AbstractVariable &refine(AbstractVariables &pattern, Fact flaw, bool isByValue,
                               const Abstractor &abstractor) {
  const Value size = abstractor.task.sizes[flaw.variable];
  auto part = std::ranges::lower_bound(pattern, flaw.variable, {}, &AbstractVariable::variable);
  if (!isByValue)
    return *pattern.insert(part, AbstractVariable::whole(flaw.variable, size));
  if (part == pattern.end() || part->variable != flaw.variable) {
    part = pattern.insert(part, {flaw.variable, 1, std::vector<Value>(size)});
    for (const auto &[variable, values] : abstractor.goal.cases | std::views::join)
      if (variable == flaw.variable)
        separate(*part, values);
  }
  separate(*part, {&flaw.value, 1});
  return *part;
}

} // namespace

std::vector<Abstraction> refinePattern(Abstractor &abstractor, VariableIndex seed,
                                       const Valuation &start, const TransitionCosts &costs,
                                       Growth growth, std::mt19937 &random, Budget &budget) {
  Follower follower(abstractor, budget);
  std::vector<Abstraction> found;
  Abstraction current;
  std::vector<Abstraction::Edge> firstEdges;
  std::int32_t highest = 0;
  Facts flaws{{seed, start[seed]}};
  for (int failures = 0; !flaws.empty() && failures < patience && !budget.isSpent();) {
    const Fact flaw = flaws[random() % flaws.size()];
    AbstractVariables pattern = current.pattern;
    const bool isWhole = refine(pattern, flaw, growth.isByValue, abstractor).isWhole();
    std::optional<Abstraction> larger;
    if (pattern != current.pattern)
      larger = abstractor.project(pattern, growth.mostEdges, budget);
    follower.isSettled[flaw.variable] = isWhole || !larger;
    ++failures;
    if (larger) {
      current = std::move(*larger);
      const std::int32_t distance =
          current.distances(costs, budget, &firstEdges).entries[rankOf(start, pattern)];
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
