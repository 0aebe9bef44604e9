#include "Ground/Heuristics/TableHeuristics.h"

#include "Ground/Heuristics/PatternRefinement.h"

#include <algorithm>
#include <ranges>
#include <set>

namespace al2lp::ground {
namespace {

/// So that the parts of a long plan fit an entry.
constexpr std::int64_t mostUnitsOfAStep = 2'000;
constexpr std::size_t candidatesOfAKind = 16;
/// A sum must be the best for one in so many samples, or it is not worth looking up.
constexpr std::size_t samplesPerWin = 64;

Budget budgetOf(std::int64_t amount, Ledger &ledger) {
  return {{"work of a stage of pattern databases", amount}, ledger};
}

} // namespace

TableHeuristics::Factoring::Factoring(const Task &source, FactoredTask task, FactoredCondition goal,
                                      TransitionCosts costs)
    : task(std::move(task)), goal(std::move(goal)), costs(std::move(costs)),
      abstractor(source, this->task, this->goal), partitioner(this->costs),
      potentials(this->task, this->goal, this->costs) {
  std::set<VariableIndex> variables;
  for (const FactoredCondition::Among &among : this->goal.cases | std::views::join)
    variables.insert(among.variable);
  ofGoal.assign_range(variables);
}

// NOLINTNEXTLINE(*-random-generator-seed): runs must repeat.
TableHeuristics::TableHeuristics(const Task &source, Signal goal, bool countsCosts)
    : source(source), goal(goal), countsCosts(countsCosts) {
  for (const Operator &op : source.operators) {
    std::int64_t typical = op.cost.fixed;
    for (const auto &[condition, amount] : op.cost.charges)
      typical = std::max(typical, op.cost.fixed + amount);
    unit = std::max(unit, countsCosts ? typical / mostUnitsOfAStep : 1);
  }
}

void TableHeuristics::split(std::int64_t effort, Ledger &ledger) {
  Budget forGoal = budgetOf(effort, ledger);
  FactoredCondition ends = splitCondition(source, goal, forGoal);
  Budget budget = budgetOf(4 * effort, ledger);
  FactoredTask task = splitOperators(source, budget);
  nextSplit = task.isExact && ends.isExact ? infiniteCost : 3 * effort;
  if (factoring && task.transitions.size() == factoring->task.transitions.size() &&
      ends.cases.size() == factoring->goal.cases.size())
    return;
  TransitionCosts costs;
  std::size_t size = 0;
  for (const FactoredTask::Transition &transition : task.transitions) {
    costs.push_back(partsOfAUnit * (countsCosts ? transition.cost / unit : 1));
    size += 100 + transition.relations.size();
  }
  factoring.emplace(source, std::move(task), std::move(ends), std::move(costs));
  ledger.count(static_cast<std::int64_t>(size + (30 * source.atoms.size())));
}

void TableHeuristics::findPatterns(std::span<const Valuation> samples, Budget budget) {
  Factoring &parts = *factoring;
  const auto mostEdges = static_cast<std::size_t>(budget.remaining() / 12);
  for (const VariableIndex variable : parts.ofGoal) {
    const AbstractVariables pattern{AbstractVariable::whole(variable, parts.task.sizes[variable])};
    if (parts.partitioner.has(pattern) || budget.isSpent())
      continue;
    if (auto single = parts.abstractor.project(pattern, mostEdges, budget))
      parts.partitioner.add(std::move(*single), budget);
  }

  std::vector<VariableIndex> seeds = parts.ofGoal;
  std::ranges::sort(seeds, {}, [salt = random() | 1](VariableIndex variable) {
    return static_cast<std::uint32_t>(variable * salt);
  });
  for (std::size_t i = 0; i < 8 * seeds.size() && budget.spend(100); ++i) {
    // Some tasks need a few large patterns, and others many small ones.
    const Growth growth{mostEdges >> (random() % 8), random() % 2 == 0};
    for (Abstraction &abstraction :
         refinePattern(parts.abstractor, seeds[i % seeds.size()],
                       samples[random() % samples.size()], parts.costs, growth, random, budget))
      parts.partitioner.add(std::move(abstraction), budget);
  }
}

void TableHeuristics::addPartitions(std::span<const Valuation> samples, Budget budget) {
  for (std::size_t i = 0; i < std::min(candidatesOfAKind, 2 * samples.size()) && !budget.isSpent();
       ++i) {
    TransitionCosts remaining = factoring->costs;
    chosen.push_back(factoring->partitioner.partition(samples[i % samples.size()], samples,
                                                      remaining, random, budget));
  }
}

void TableHeuristics::addPotentials(std::span<const Valuation> samples, Budget budget) {
  const std::size_t rivals = chosen.size();
  for (std::size_t i = 0; i < std::min(candidatesOfAKind, samples.size()) && !budget.isSpent();
       ++i) {
    TransitionCosts remaining = factoring->costs;
    TableSum sum = factoring->potentials.optimiseFor(samples[i], samples, remaining, budget);
    const std::int64_t value = valueOf(sum, samples[i]);
    chosen.push_back(sum);
    if (i % 4 == 0) {
      sum.append_range(
          factoring->partitioner.partition(samples[i], samples, remaining, random, budget));
      chosen.push_back(std::move(sum));
    }
    // If they are far behind even in the state that they are made for, more will not help.
    if (std::ranges::any_of(chosen | std::views::take(rivals), [&](const TableSum &rival) {
          const std::int64_t other = valueOf(rival, samples[i]);
          return other != infiniteCost && other > value + (value / 4);
        }))
      break;
  }
}

/// A greedy set cover: each sample should have a sum that is as high there as any.
void TableHeuristics::keepBest(std::span<const Valuation> samples, Ledger &ledger) {
  std::ranges::stable_sort(chosen, {}, &TableSum::size);
  std::vector<std::vector<std::int64_t>> values;
  std::vector<std::int64_t> highest(samples.size());
  for (const TableSum &sum : chosen) {
    values.emplace_back();
    for (auto &&[sample, best] : std::views::zip(samples, highest)) {
      values.back().push_back(costOf(valueOf(sum, sample)));
      best = std::max(best, values.back().back());
    }
    ledger.count(static_cast<std::int64_t>(2 * samples.size() * sum.size()));
  }
  std::vector<TableSum> kept;
  const auto winsOf = [&](const std::vector<std::int64_t> &row) {
    std::size_t wins = 0;
    for (const auto [value, best] : std::views::zip(row, highest))
      wins += value > 0 && value == best ? 1 : 0;
    return wins;
  };
  while (!values.empty() && kept.size() < mostSums) {
    const auto row = std::ranges::max_element(values, {}, winsOf);
    if (winsOf(*row) <= samples.size() / samplesPerWin)
      break;
    kept.push_back(std::move(chosen[row - values.begin()]));
    for (auto &&[value, best] : std::views::zip(*row, highest))
      best = value == best ? 0 : best;
  }
  chosen = std::move(kept);
}

void TableHeuristics::improve(std::span<const Valuation> samples, std::int64_t effort,
                              Ledger &ledger) {
  if (effort >= nextSplit)
    split(effort, ledger);
  if (factoring->goal.cases.empty()) {
    chosen = {{{{}, {Table::deadEnd}}}};
    return;
  }
  findPatterns(samples, budgetOf(effort / 3, ledger));
  factoring->abstractor.forgetPartial();
  addPartitions(samples, budgetOf(effort / 3, ledger));
  if (std::cmp_less(factoring->potentials.tableauSize(), effort / 2))
    addPotentials(samples, budgetOf(effort, ledger));
  keepBest(samples, ledger);

  std::set<AbstractVariables> used;
  for (const Table &table : chosen | std::views::join)
    used.insert(table.pattern);
  factoring->partitioner.keepOnly(
      [&](const AbstractVariables &pattern) { return used.contains(pattern); });
}

std::size_t TableHeuristics::bytes() const {
  std::size_t total = 0;
  for (const Table &table : chosen | std::views::join)
    total += table.entries.size() * sizeof(std::int32_t);
  return total + (factoring ? 12 * factoring->partitioner.size() : 0);
}

} // namespace al2lp::ground
