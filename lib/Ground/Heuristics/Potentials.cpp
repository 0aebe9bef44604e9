#include "Ground/Heuristics/Potentials.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <ranges>

namespace al2lp::ground {
namespace {

/// A fact that only dead ends have gets the cost of so many of the dearest transitions.
constexpr double highestPotential = 200;
constexpr double weightOfOthers = 1e-3;
constexpr double weightOfAllFacts = 1e-5;
/// An entry of a table has 32 bits.
constexpr double largestEntry = 1e9;

} // namespace

Potentials::Potentials(const FactoredTask &task, const FactoredCondition &goal,
                       const TransitionCosts &costs)
    : task(task) {
  for (const Value size : task.sizes)
    firstFact.push_back(std::exchange(unknowns, unknowns + size));
  isOfGoal.resize(unknowns);
  std::vector<std::size_t> mentions(task.sizes.size());
  for (const auto &[variable, values] : goal.cases | std::views::join) {
    ++mentions[variable];
    for (const Value value : values)
      isOfGoal[unknownOf(variable, value)] = true;
  }
  for (VariableIndex variable = 0; variable < task.sizes.size(); ++variable)
    for (Value value = 0; mentions[variable] < goal.cases.size() && value < task.sizes[variable];
         ++value)
      isOfGoal[unknownOf(variable, value)] = true;
  constrainFacts(costs);

  std::map<std::vector<std::uint32_t>, std::int64_t> cheapest;
  for (const auto &[transition, cost] : std::views::zip(task.transitions, costs)) {
    std::vector<std::uint32_t> changes = transition.relations;
    std::erase_if(changes, [&](std::uint32_t place) { return !task.relations[place].changes; });
    std::int64_t &least = cheapest.try_emplace(std::move(changes), cost).first->second;
    least = std::min(least, cost);
  }
  std::vector<Simplex::Terms> drops(task.relations.size());
  for (const auto &[changes, cost] : cheapest) {
    Simplex::Constraint constraint{{}, static_cast<double>(cost) / partsOfAUnit};
    for (const std::uint32_t place : changes) {
      if (drops[place].empty())
        drops[place] = dropOf(task.relations[place]);
      constraint.terms.append_range(drops[place]);
    }
    constraints.push_back(std::move(constraint));
  }
}

void Potentials::constrainFacts(const TransitionCosts &costs) {
  const std::int64_t dearest = std::ranges::fold_left(costs, partsOfAUnit, std::ranges::max);
  const double highest = highestPotential * static_cast<double>(dearest) / partsOfAUnit;
  for (std::size_t fact = 0; fact < isOfGoal.size(); ++fact)
    constraints.push_back({{{fact, 1}}, isOfGoal[fact] ? 0 : highest});
}

Simplex::Terms Potentials::dropOf(const Relation &relation) {
  const auto along = [&](Relation::Arc arc) {
    return Simplex::Terms{{unknownOf(relation.variable, arc.from), 1},
                          {unknownOf(relation.variable, arc.to), -1}};
  };
  if (relation.arcs.size() == 1)
    return along(relation.arcs.front());
  const std::size_t drop = unknowns++;
  bool mayStay = false;
  for (const Relation::Arc arc : relation.arcs)
    if (arc.from != arc.to || !std::exchange(mayStay, true)) {
      constraints.push_back({along(arc), 0});
      constraints.back().terms.emplace_back(drop, -1);
    }
  return {{drop, 1}};
}

TableSum Potentials::rounded(std::span<const double> solution, double factor) const {
  TableSum sum;
  for (VariableIndex variable = 0; variable < task.sizes.size(); ++variable) {
    Table &table = sum.emplace_back(
        AbstractVariables{AbstractVariable::whole(variable, task.sizes[variable])});
    for (Value value = 0; value < task.sizes[variable]; ++value) {
      const std::size_t fact = unknownOf(variable, value);
      const double parts = solution[fact] * factor * partsOfAUnit;
      const double allowed = isOfGoal[fact] ? std::min(parts, 0.0) : parts;
      table.entries.push_back(
          static_cast<std::int32_t>(std::abs(allowed) < largestEntry ? std::lround(allowed) : 0));
    }
  }
  return sum;
}

/// This is the proof of admissibility, in whole numbers. Returns whether the costs suffice.
bool Potentials::charge(const TableSum &sum, TransitionCosts &remaining) const {
  std::vector<std::int64_t> drops;
  for (const auto &[variable, arcs, changes] : task.relations) {
    const std::vector<std::int32_t> &entries = sum[variable].entries;
    const auto along = [&](Relation::Arc arc) {
      return std::int64_t{entries[arc.from]} - entries[arc.to];
    };
    drops.push_back(changes ? std::ranges::max(arcs | std::views::transform(along)) : 0);
  }
  TransitionCosts left = remaining;
  for (auto &&[transition, cost] : std::views::zip(task.transitions, left)) {
    for (const std::uint32_t place : transition.relations)
      cost -= drops[place];
    if (cost < 0)
      return false;
  }
  remaining = std::move(left);
  return true;
}

TableSum Potentials::optimiseFor(const Valuation &state, std::span<const Valuation> others,
                                 TransitionCosts &remaining, Budget &budget) {
  if (!simplex) {
    budget.spend(tableauSize());
    simplex.emplace(unknowns, constraints);
  }
  std::vector<double> weights(unknowns);
  for (VariableIndex variable = 0; variable < task.sizes.size(); ++variable) {
    weights[unknownOf(variable, state[variable])] += 1;
    for (const Valuation &other : others)
      weights[unknownOf(variable, other[variable])] +=
          weightOfOthers / static_cast<double>(others.size());
    for (Value value = 0; value < task.sizes[variable]; ++value)
      weights[unknownOf(variable, value)] += weightOfAllFacts / task.sizes[variable];
  }
  const std::vector<double> solution = simplex->maximise(weights, budget);
  for (const double factor : {1.0, 0.98, 0.9}) {
    budget.spend((4 * task.transitions.size()) + (others.size() * task.sizes.size()));
    if (TableSum sum = rounded(solution, factor); charge(sum, remaining))
      return sum;
  }
  return {};
}

} // namespace al2lp::ground
