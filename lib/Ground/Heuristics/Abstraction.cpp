#include "Ground/Heuristics/Abstraction.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <queue>
#include <ranges>

namespace al2lp::ground {
namespace {

constexpr std::uint32_t noRelation = ~std::uint32_t{0};
/// Longer paths count as this long, which keeps each distance within an entry.
constexpr std::int64_t farthest = 1 << 30;

/// Extends pairs of ranks by one more variable, which becomes the one that runs fastest.
void extend(std::vector<Relation::Arc> &ranks, Value size, std::span<const Relation::Arc> arcs) {
  const std::size_t count = ranks.size();
  ranks.resize(count * arcs.size());
  for (std::size_t i = count, end = ranks.size(); i-- > 0;)
    for (const Relation::Arc outer = ranks[i]; const auto [from, to] : arcs)
      ranks[--end] = {(outer.from * size) + from, (outer.to * size) + to};
}

template <class Values> std::vector<Relation::Arc> loopsOn(const Values &values) {
  std::vector<Relation::Arc> arcs;
  arcs.reserve(values.size());
  for (const Value value : values)
    arcs.push_back({value, value});
  return arcs;
}

} // namespace

Table Abstraction::distances(const TransitionCosts &costs, Budget &budget,
                             std::vector<Edge> *firstEdges) const {
  std::vector<std::int64_t> ofLabel(loops.size(), farthest);
  for (const auto [transition, label] : members)
    ofLabel[label] = std::min(ofLabel[label], costs[transition]);
  Table table{pattern, std::vector(nodeCount(), Table::deadEnd)};
  if (firstEdges != nullptr) {
    firstEdges->resize(nodeCount());
    for (const std::uint32_t goal : goals)
      (*firstEdges)[goal].neighbour = goal;
  }
  for (const std::uint32_t goal : goals)
    table.entries[goal] = 0;

  // Dijkstra's algorithm, with a bucket for each distance, as there are few.
  std::map<std::int32_t, std::vector<std::uint32_t>> open{{0, goals}};
  for (; !open.empty(); open.erase(open.begin()))
    for (auto &[distance, nodes] = *open.begin(); !nodes.empty();) {
      const std::uint32_t node = nodes.back();
      nodes.pop_back();
      if (table.entries[node] != distance)
        continue;
      for (const auto [source, label] : edgesTo(node))
        if (const std::int64_t total = std::min(distance + ofLabel[label], farthest);
            total < table.entries[source]) {
          table.entries[source] = static_cast<std::int32_t>(total);
          open[table.entries[source]].push_back(source);
          if (firstEdges != nullptr)
            (*firstEdges)[source] = {node, label};
        }
    }
  budget.spend(60 + (5 * nodeCount()) + ((edges.size() + members.size()) / 2));
  return table;
}

std::vector<std::int64_t> Abstraction::saturatedCosts(const Table &distances,
                                                      Budget &budget) const {
  // A label that only leads to dead ends is in no plan, so the others may take it to be dear.
  constexpr std::int64_t unusable = -1'000 * partsOfAUnit;
  std::vector<std::int64_t> needs;
  needs.reserve(loops.size());
  for (const bool isLoop : loops)
    needs.push_back(isLoop ? 0 : unusable);
  for (std::size_t node = 0; node < nodeCount(); ++node)
    if (const std::int64_t after = distances.entries[node]; after != Table::deadEnd)
      for (const auto [source, label] : edgesTo(node))
        needs[label] = std::max(needs[label], distances.entries[source] - after);
  budget.spend(20 + (size() / 2));
  return needs;
}

Abstractor::Abstractor(const Task &source, const FactoredTask &task, const FactoredCondition &goal)
    : task(task), goal(goal), state(source), writers(task.sizes.size()) {
  for (std::uint32_t transition = 0; transition < task.transitions.size(); ++transition)
    for (const std::uint32_t place : task.transitions[transition].relations)
      if (task.relations[place].changes)
        writers[task.relations[place].variable].push_back(transition);
}

std::vector<Abstractor::Label> Abstractor::findLabels(Abstraction &abstraction,
                                                      Budget &budget) const {
  const Variables &pattern = abstraction.pattern;
  std::vector<std::uint32_t> transitions;
  for (const VariableIndex variable : pattern) {
    std::vector<std::uint32_t> both;
    std::ranges::set_union(transitions, writers[variable], std::back_inserter(both));
    transitions = std::move(both);
  }
  const auto variableOf = [&](std::uint32_t place) { return task.relations[place].variable; };
  std::map<Label, std::uint32_t> numbers;
  std::vector<Label> labels;
  Label label;
  for (const std::uint32_t transition : transitions) {
    const std::vector<std::uint32_t> &places = task.transitions[transition].relations;
    label.clear();
    for (const VariableIndex variable : pattern) {
      const auto found = std::ranges::lower_bound(places, variable, {}, variableOf);
      label.push_back(found != places.end() && variableOf(*found) == variable ? *found
                                                                              : noRelation);
    }
    const auto [entry, isNew] = numbers.try_emplace(label, labels.size());
    if (isNew)
      labels.push_back(label);
    abstraction.members.push_back({transition, entry->second});
  }
  std::ranges::stable_sort(abstraction.members, {}, &Abstraction::Member::label);
  budget.spend((transitions.size() * (20 + (4 * pattern.size()))) + (40 * labels.size()));
  return labels;
}

void Abstractor::markPossible(std::span<const VariableIndex> rest, std::size_t rank,
                              std::vector<char> &isPossible) {
  const VariableIndex variable = rest.back();
  const std::size_t before = state.assumptions();
  for (Value value = 0; value < task.sizes[variable]; ++value) {
    if (!state.allows({variable, value}))
      continue;
    const std::size_t longer = (rank * task.sizes[variable]) + value;
    if (rest.size() == 1) {
      isPossible[longer] = 1;
      continue;
    }
    state.assume({variable, value});
    markPossible(rest.first(rest.size() - 1), longer, isPossible);
    state.takeBackTo(before);
  }
}

std::vector<std::uint32_t> Abstractor::goalsOf(const Variables &pattern,
                                               const std::vector<char> &isPossible) const {
  std::vector<char> isLeft = isPossible;
  std::vector<std::uint32_t> goals;
  for (const auto &product : goal.cases) {
    std::vector<Relation::Arc> ranks{{0, 0}};
    for (const VariableIndex variable : pattern | std::views::reverse) {
      const auto among = std::ranges::find(product, variable, &FactoredCondition::Among::variable);
      extend(ranks, task.sizes[variable],
             among == product.end() ? loopsOn(std::views::iota(Value{0}, task.sizes[variable]))
                                    : loopsOn(among->values));
    }
    for (const Relation::Arc rank : ranks)
      if (std::exchange(isLeft[rank.from], 0) != 0)
        goals.push_back(rank.from);
  }
  return goals;
}

std::optional<Abstraction> Abstractor::project(const Variables &pattern, std::size_t mostEdges,
                                               Budget &budget) {
  std::size_t nodes = 1;
  std::vector<std::vector<Relation::Arc>> stays;
  for (const VariableIndex variable : pattern) {
    nodes *= task.sizes[variable];
    if (nodes > mostEdges)
      return std::nullopt;
    stays.push_back(loopsOn(std::views::iota(Value{0}, task.sizes[variable])));
  }
  Abstraction result{pattern};
  const std::vector<Label> labels = findLabels(result, budget);
  const auto arcsOf = [&](const Label &label, std::size_t i) -> std::span<const Relation::Arc> {
    return label[i] == noRelation ? stays[i] : task.relations[label[i]].arcs;
  };
  double arcCount = 0;
  for (const Label &label : labels) {
    double product = 1;
    for (std::size_t i = 0; i < pattern.size(); ++i)
      product *= static_cast<double>(arcsOf(label, i).size());
    arcCount += product;
  }
  if (arcCount > static_cast<double>(mostEdges))
    return std::nullopt;

  std::vector<char> isPossible(nodes);
  markPossible(pattern, 0, isPossible);
  result.goals = goalsOf(pattern, isPossible);
  result.loops.resize(labels.size());
  std::vector<Relation::Arc> ranks;
  const auto forEachEdge = [&](const auto &visit) {
    for (std::uint32_t label = 0; label < labels.size(); ++label) {
      ranks = {{0, 0}};
      for (std::size_t i = pattern.size(); i-- > 0;)
        extend(ranks, task.sizes[pattern[i]], arcsOf(labels[label], i));
      for (const auto [from, to] : ranks)
        if (from == to)
          result.loops[label] = true;
        else if (isPossible[from] != 0 && isPossible[to] != 0)
          visit(to, Abstraction::Edge{from, label});
    }
  };
  result.firstEdge.resize(nodes + 1);
  forEachEdge([&](std::uint32_t to, Abstraction::Edge) { ++result.firstEdge[to]; });
  std::partial_sum(result.firstEdge.begin(), result.firstEdge.end(), result.firstEdge.begin());
  result.edges.resize(result.firstEdge.back());
  forEachEdge([&](std::uint32_t to, Abstraction::Edge edge) {
    result.edges[--result.firstEdge[to]] = edge;
  });
  budget.spend(300 + (3 * nodes) + (3 * static_cast<std::size_t>(arcCount)) +
               (goal.cases.size() * (30 * pattern.size() + result.goals.size() / 4)));
  return result;
}

} // namespace al2lp::ground
