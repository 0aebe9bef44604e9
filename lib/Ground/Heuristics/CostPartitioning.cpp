#include "Ground/Heuristics/CostPartitioning.h"

#include <algorithm>
#include <ranges>

namespace al2lp::ground {

bool CostPartitioner::has(const AbstractVariables &pattern) const {
  return std::ranges::any_of(parts,
                             [&](const Part &part) { return part.distances.pattern == pattern; });
}

void CostPartitioner::add(Abstraction abstraction, Budget &budget) {
  if (has(abstraction.pattern))
    return;
  Table distances = abstraction.distances(costs, budget);
  std::vector<std::int64_t> needs = abstraction.saturatedCosts(distances, budget);
  for (std::int64_t &need : needs)
    need = std::max<std::int64_t>(need, 0);
  for (const auto [transition, label] : abstraction.members)
    surplus[transition] -= needs[label];
  parts.push_back({std::move(abstraction), std::move(distances), std::move(needs)});
}

void CostPartitioner::keepOnly(const std::function<bool(const AbstractVariables &)> &isWanted) {
  std::erase_if(parts, [&](const Part &part) {
    if (isWanted(part.abstraction.pattern))
      return false;
    for (const auto [transition, label] : part.abstraction.members)
      surplus[transition] += part.needs[label];
    return true;
  });
}

std::size_t CostPartitioner::size() const {
  std::size_t total = 0;
  for (const Part &part : parts)
    total += part.abstraction.size();
  return total;
}

std::vector<const CostPartitioner::Part *>
CostPartitioner::orderFor(const Valuation &state, std::mt19937 &random, Budget &budget) const {
  // Either measure is better on some tasks.
  const bool countsRivalry = random() % 2 == 0;
  std::vector<std::pair<double, const Part *>> scored;
  for (const Part &part : parts) {
    std::int64_t taken = partsOfAUnit;
    if (countsRivalry) {
      for (const auto [transition, label] : part.abstraction.members)
        taken += std::clamp<std::int64_t>(-surplus[transition], 0, part.needs[label]);
      budget.spend(part.abstraction.members.size() / 2);
    }
    const double gain = part.distances.entries[rankOf(state, part.distances.pattern)];
    const double noise = 1 + (static_cast<double>(random() % 256) / 1024);
    const double price = countsRivalry ? static_cast<double>(taken)
                                       : static_cast<double>(part.distances.pattern.size());
    scored.emplace_back(noise * (gain + 1) / price, &part);
  }
  std::ranges::stable_sort(scored, std::greater(), [](const auto &entry) { return entry.first; });
  return scored | std::views::values | std::ranges::to<std::vector>();
}

TableSum CostPartitioner::partition(const Valuation &state, std::span<const Valuation> samples,
                                    TransitionCosts &remaining, std::mt19937 &random,
                                    Budget &budget) const {
  TableSum sum;
  std::vector<bool> isDead(samples.size());
  for (const Part *part : orderFor(state, random, budget)) {
    const Abstraction &abstraction = part->abstraction;
    Table table = abstraction.distances(remaining, budget);
    bool adds = false;
    for (std::size_t i = 0; i < samples.size(); ++i) {
      const std::int32_t entry = table.entries[rankOf(samples[i], table.pattern)];
      adds = adds || (entry > 0 && !isDead[i]);
      isDead[i] = isDead[i] || entry == Table::deadEnd;
    }
    if (adds) {
      const std::vector<std::int64_t> needs = abstraction.saturatedCosts(table, budget);
      for (const auto [transition, label] : abstraction.members)
        remaining[transition] -= needs[label];
      sum.push_back(std::move(table));
    }
    if (!budget.spend(samples.size() * abstraction.pattern.size()))
      break;
  }
  return sum;
}

} // namespace al2lp::ground
