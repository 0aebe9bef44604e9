#include "Ground/Heuristics/Abstraction.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <ranges>
#include <set>

namespace al2lp::ground {
namespace {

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
  std::int64_t lastTotal = -1;
  std::vector<std::uint32_t> *bucket = nullptr;
  for (; !open.empty(); open.erase(open.begin()))
    for (auto &[distance, nodes] = *open.begin(); !nodes.empty();) {
      const std::uint32_t node = nodes.back();
      nodes.pop_back();
      if (table.entries[node] != distance)
        continue;
      for (const auto [source, label] : edgesTo(node)) {
        const std::int64_t total = std::min(distance + ofLabel[label], farthest);
        if (total >= table.entries[source])
          continue;
        table.entries[source] = static_cast<std::int32_t>(total);
        if (std::exchange(lastTotal, total) != total)
          bucket = &open[table.entries[source]];
        bucket->push_back(source);
        if (firstEdges != nullptr)
          (*firstEdges)[source] = {node, label};
      }
    }
  budget.spend(100 + (8 * nodeCount()) + edges.size() + (members.size() / 2));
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
    : task(task), goal(goal), state(source), writers(task.sizes.size()),
      relationsOf(task.sizes.size()) {
  for (std::uint32_t place = 0; place < task.relations.size(); ++place) {
    std::vector<std::uint32_t> &places = relationsOf[task.relations[place].variable];
    localPlaces.push_back(static_cast<std::uint32_t>(places.size()));
    places.push_back(place);
  }
  for (std::uint32_t transition = 0; transition < task.transitions.size(); ++transition)
    for (const std::uint32_t place : task.transitions[transition].relations)
      if (task.relations[place].changes)
        writers[task.relations[place].variable].push_back(transition);
}

const Abstractor::Quotient &Abstractor::quotientOf(const AbstractVariable &variable,
                                                   Budget &budget) {
  const auto [known, isUnknown] = quotients.try_emplace(variable);
  Quotient &quotient = known->second;
  if (!isUnknown)
    return quotient;
  const std::vector<Value> &classOf = variable.classOf;
  for (Value value = 0; value < classOf.size(); ++value)
    if (classOf[value] == quotient.soleValues.size())
      quotient.soleValues.emplace_back(value);
    else
      quotient.soleValues[classOf[value]].reset();

  std::map<Arcs, std::uint32_t> places;
  const auto placeOf = [&](const Arcs &arcs) {
    const auto [entry, isNew] = places.try_emplace(arcs, places.size());
    if (isNew) {
      quotient.relations.push_back(arcs);
      quotient.changes.push_back(
          std::ranges::any_of(arcs, [](Relation::Arc arc) { return arc.from != arc.to; }));
    }
    return entry->second;
  };
  Arcs arcs = loopsOn(std::views::iota(Value{0}, variable.size));
  placeOf(arcs);
  for (const std::uint32_t place : relationsOf[variable.variable]) {
    arcs.clear();
    for (const auto [from, to] : task.relations[place].arcs)
      if (const Relation::Arc arc{classOf[from], classOf[to]}; arcs.empty() || arc != arcs.back())
        arcs.push_back(arc);
    std::ranges::sort(arcs);
    arcs.erase(std::ranges::unique(arcs).begin(), arcs.end());
    quotient.images.push_back(placeOf(arcs));
    budget.spend(20 + task.relations[place].arcs.size());
  }
  return quotient;
}

std::vector<Abstractor::Label> Abstractor::findLabels(Abstraction &abstraction,
                                                      Budget &budget) const {
  const AbstractVariables &pattern = abstraction.pattern;
  std::vector<std::uint32_t> transitions;
  for (const AbstractVariable &part : pattern) {
    std::vector<std::uint32_t> both;
    std::ranges::set_union(transitions, writers[part.variable], std::back_inserter(both));
    transitions = std::move(both);
  }
  const auto variableOf = [&](std::uint32_t place) { return task.relations[place].variable; };
  std::map<Label, std::uint32_t> numbers;
  std::vector<Label> labels;
  Label label;
  for (const std::uint32_t transition : transitions) {
    const std::vector<std::uint32_t> &places = task.transitions[transition].relations;
    label.clear();
    bool changes = false;
    for (const auto &[part, quotient] : std::views::zip(pattern, current)) {
      const auto found = std::ranges::lower_bound(places, part.variable, {}, variableOf);
      const bool isThere = found != places.end() && variableOf(*found) == part.variable;
      label.push_back(isThere ? quotient->images[localPlaces[*found]] : 0);
      changes = changes || quotient->changes[label.back()];
    }
    if (!changes)
      continue;
    const auto [entry, isNew] = numbers.try_emplace(label, labels.size());
    if (isNew)
      labels.push_back(label);
    abstraction.members.push_back({transition, entry->second});
  }
  std::ranges::stable_sort(abstraction.members, {}, &Abstraction::Member::label);
  budget.spend((transitions.size() * (15 + (4 * pattern.size()))) + (40 * labels.size()));
  return labels;
}

void Abstractor::markPossible(std::span<const AbstractVariable> rest, std::size_t rank,
                              std::vector<char> &isPossible) {
  if (rest.empty()) {
    isPossible[rank] = 1;
    return;
  }
  const std::size_t before = state.assumptions();
  const auto &[variable, size, classOf] = rest.back();
  for (Value number = 0; number < size; ++number) {
    const std::optional<Value> value = current[rest.size() - 1]->soleValues[number];
    if (value && !state.allows({variable, *value}))
      continue;
    if (value && rest.size() > 1)
      state.assume({variable, *value});
    markPossible(rest.first(rest.size() - 1), (rank * size) + number, isPossible);
    state.takeBackTo(before);
  }
}

std::vector<std::uint32_t> Abstractor::goalsOf(const AbstractVariables &pattern,
                                               const std::vector<char> &isPossible) const {
  std::vector<char> isLeft = isPossible;
  std::vector<std::uint32_t> goals;
  for (const auto &product : goal.cases) {
    Arcs ranks{{0, 0}};
    for (const auto &[variable, size, classOf] : pattern | std::views::reverse) {
      const auto among = std::ranges::find(product, variable, &FactoredCondition::Among::variable);
      std::set<Value> classes;
      if (among == product.end())
        classes.insert_range(classOf);
      else
        for (const Value value : among->values)
          classes.insert(classOf[value]);
      extend(ranks, size, loopsOn(classes));
    }
    for (const Relation::Arc rank : ranks)
      if (std::exchange(isLeft[rank.from], 0) != 0)
        goals.push_back(rank.from);
  }
  return goals;
}

std::optional<Abstraction> Abstractor::project(const AbstractVariables &pattern,
                                               std::size_t mostEdges, Budget &budget) {
  std::size_t nodes = 1;
  current.clear();
  for (const AbstractVariable &variable : pattern) {
    nodes *= variable.size;
    if (nodes > mostEdges)
      return std::nullopt;
    current.push_back(&quotientOf(variable, budget));
  }
  Abstraction result{pattern};
  const std::vector<Label> labels = findLabels(result, budget);
  const auto arcsOf = [&](const Label &label, std::size_t i) -> const Arcs & {
    return current[i]->relations[label[i]];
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
        extend(ranks, pattern[i].size, arcsOf(labels[label], i));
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
