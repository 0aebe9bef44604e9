// A landmark is in every relaxed plan, so those of one relaxed plan are the only candidates. Each
// is tested by exploring the relaxation without it, 64 at a time. That also shows which of its
// achievers can be the first, and what those all need is a landmark in turn.

#include "Ground/Heuristics/Landmarks.h"

#include "Ground/Task/Exclusions.h"
#include "Support/Graph.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <set>
#include <utility>

namespace al2lp::ground {
namespace {

using NodeId = Relaxation::NodeId;
using Kind = Relaxation::Kind;
/// In ascending order.
using Nodes = std::vector<NodeId>;

/// Larger disjunctions hold too easily to guide a search.
constexpr std::size_t widestDisjunction = 4;

template <class Sorted> void intersect(std::optional<Sorted> &common, const Sorted &next) {
  if (common)
    std::erase_if(*common, [&](auto item) { return !std::ranges::binary_search(next, item); });
  else
    common = next;
}

/// Relaxed reachability from the initial state, with other nodes forbidden in each lane.
class Exploration {
public:
  Exploration(const Task &task, const Relaxation &graph, Budget &budget)
      : task(task), graph(graph), budget(budget), supporters(graph.nodes.size()) {}

  /// Past the budget the result means nothing.
  void run(std::vector<Lanes> forbiddenLanes) {
    forbidden = std::move(forbiddenLanes);
    reached.assign(graph.nodes.size(), 0);
    isPending.assign(graph.nodes.size(), false);
    for (NodeId id = 0; id < graph.nodes.size(); ++id)
      if (const Relaxation::Node &node = graph.nodes[id];
          node.kind == Kind::Fact
              ? task.atoms[*atomOf(task, node.signal)].startsTrue() != node.signal.isNegated()
              : node.operandCount == 0 && node.kind != Kind::Or)
        offer(id, allLanes, id);
    budget.spend(graph.nodes.size());
    for (; !pending.empty() && !budget.isSpent(); pending.pop_front())
      update(pending.front());
    pending.clear();
  }

  std::vector<Lanes> reached;

  /// For a disjunction, the operand that reached it first, or itself if it held from the start.
  [[nodiscard]] NodeId supporterOf(NodeId id) const { return supporters[id]; }

private:
  void schedule(NodeId id) {
    if (!isPending[id])
      pending.push_back(id);
    isPending[id] = true;
  }

  void offer(NodeId id, Lanes lanes, NodeId supporter) {
    if ((lanes & ~forbidden[id] & ~reached[id]) == 0)
      return;
    if (reached[id] == 0)
      supporters[id] = supporter;
    if (graph.nodes[id].isDisjunction())
      reached[id] |= lanes & ~forbidden[id];
    schedule(id);
  }

  Lanes evaluate(NodeId id) {
    const Relaxation::Node &node = graph.nodes[id];
    const std::span<const NodeId> operands = graph.operandsOf(id);
    budget.spend(operands.size());
    Lanes all = allLanes;
    if (node.kind != Kind::AtLeast) {
      for (const NodeId operand : operands)
        all &= reached[operand];
      return all;
    }
    std::int64_t everywhere = 0;
    std::array<std::int64_t, laneCount> sums{};
    for (std::size_t i = 0; i < operands.size(); ++i)
      if (const int weight = weightsOf(task, node)[i]; reached[operands[i]] == allLanes)
        everywhere += weight;
      else
        forEachLane(reached[operands[i]], [&](std::size_t bit) { sums[bit] += weight; });
    for (std::size_t bit = 0; bit < laneCount; ++bit)
      all &= everywhere + sums[bit] >= node.number ? allLanes : ~lane(bit);
    budget.spend(laneCount);
    return all;
  }

  void update(NodeId id) {
    isPending[id] = false;
    if (!graph.nodes[id].isDisjunction()) {
      const Lanes lanes = evaluate(id) & ~forbidden[id];
      if (std::exchange(reached[id], lanes) == lanes)
        return;
    }
    for (const NodeId reader : graph.readersOf(id))
      offer(reader, reached[id], id);
    budget.spend(2 * (1 + graph.readersOf(id).size()));
  }

  const Task &task;
  const Relaxation &graph;
  Budget &budget;
  std::vector<Lanes> forbidden;
  std::vector<NodeId> supporters;
  std::deque<NodeId> pending;
  std::vector<bool> isPending;
};

class Finder {
public:
  Finder(const Task &task, const Relaxation &graph, Budget &budget)
      : task(task), graph(graph), budget(budget), exploration(task, graph, budget),
        visits(graph.nodes.size()), variableOf(task.atoms.size()) {
    for (std::size_t variable = 0; variable < task.variables.size(); ++variable)
      for (const AtomIndex atom : task.variables[variable].atoms)
        variableOf[atom] = variable;
  }

  std::vector<Landmark> find() {
    // Lane 0 has no operators, which leaves what holds at the start.
    std::vector<Lanes> forbidden(graph.nodes.size());
    for (NodeId id = 0; id < graph.nodes.size(); ++id)
      forbidden[id] = graph.nodes[id].kind == Kind::Operator ? lane(0) : 0;
    exploration.run(std::move(forbidden));
    if (budget.isSpent())
      return {};
    for (const Lanes lanes : exploration.reached)
      holdsAtFirst.push_back((lanes & lane(0)) != 0);

    for (const NodeId id : conjunctsOf(graph.goal))
      landmarks[numberOf({id})].isGoal = true;
    proposeRelaxedPlan();
    for (std::size_t first = 0; first < candidates.size() && !budget.isSpent();) {
      const std::size_t count = std::min(laneCount, candidates.size() - first);
      test(first, count);
      first += count;
    }
    orderGoals();
    return sorted();
  }

private:
  /// Visits each node once, and the operands of those for which `descend` says so.
  template <class Descend> void walk(Nodes pending, const Descend &descend) {
    ++walks;
    while (!pending.empty()) {
      const NodeId id = pending.back();
      pending.pop_back();
      if (std::exchange(visits[id], walks) != walks)
        for (const NodeId operand : descend(id))
          pending.push_back(operand);
      budget.spend(4);
    }
  }

  Nodes conjunctsOf(NodeId root) {
    Nodes found;
    walk({root}, [&](NodeId id) {
      const Relaxation::Node &node = graph.nodes[id];
      if (!node.isDisjunction() && node.kind != Kind::AtLeast)
        return graph.operandsOf(id);
      if (node.signal != never)
        found.push_back(id);
      return std::span<const NodeId>();
    });
    std::ranges::sort(found);
    return found;
  }

  void propose(const Nodes &nodes) {
    if (proposed.insert(nodes).second)
      candidates.push_back(nodes);
  }

  void proposeRelaxedPlan() {
    NodeId supporter = 0;
    walk({graph.goal}, [&](NodeId id) -> std::span<const NodeId> {
      if (holdsAtFirst[id] || exploration.reached[id] == 0)
        return {};
      if (!graph.nodes[id].isDisjunction())
        return graph.operandsOf(id);
      if (graph.nodes[id].kind == Kind::Fact)
        propose({id});
      return {&(supporter = exploration.supporterOf(id)), 1};
    });
  }

  std::size_t numberOf(const Nodes &nodes) {
    const auto [entry, isNew] = numbers.try_emplace(nodes, landmarks.size());
    if (isNew) {
      Signals anyOf;
      for (const NodeId id : nodes)
        anyOf.push_back(graph.nodes[id].signal);
      landmarks.push_back({anyOf});
      sideEffects.push_back(anyOf.size() == 1 ? anyOf : Signals{});
      if (graph.nodes[nodes.front()].isDisjunction())
        propose(nodes);
    }
    return entry->second;
  }

  void test(std::size_t first, std::size_t count) {
    std::vector<Lanes> forbidden(graph.nodes.size());
    for (std::size_t bit = 0; bit < count; ++bit)
      for (const NodeId id : candidates[first + bit])
        forbidden[id] |= holdsAtFirst[id] ? 0 : lane(bit);
    if (std::ranges::any_of(forbidden, std::identity()))
      exploration.run(std::move(forbidden));
    for (std::size_t bit = 0; bit < count && !budget.isSpent(); ++bit) {
      const Nodes nodes = candidates[first + bit];
      if (!holdsAtFirst[nodes.front()]) {
        if (numbers.contains(nodes) || (exploration.reached[graph.goal] & lane(bit)) == 0)
          chainBack(nodes, lane(bit));
      } else if (landmarks[numberOf(nodes)].isGoal &&
                 graph.nodes[nodes.front()].kind == Kind::Fact) {
        noteSideEffects(numberOf(nodes), graph.operandsOf(nodes.front()));
      }
    }
  }

  /// The conjunctions by which some disjunctions are reached in a lane.
  Nodes achieversOf(const Nodes &nodes, Lanes where) {
    Nodes achievers;
    walk(nodes, [&](NodeId id) {
      if (graph.nodes[id].isDisjunction())
        return graph.operandsOf(id);
      if ((exploration.reached[id] & where) != 0)
        achievers.push_back(id);
      return std::span<const NodeId>();
    });
    return achievers;
  }

  /// Returns what all of the achievers need.
  Nodes noteSideEffects(std::size_t number, std::span<const NodeId> achievers) {
    std::optional<Nodes> needs;
    std::optional<Signals> effects;
    for (const NodeId achiever : achievers) {
      intersect(needs, conjunctsOf(achiever));
      Signals certain;
      if (graph.nodes[achiever].kind == Kind::Operator)
        for (const auto &[atom, value] : task.operators[graph.nodes[achiever].number].effects)
          if (value.isConstant())
            certain.push_back(signalOf(atom).negatedIf(value == never));
      budget.spend(certain.size());
      intersect(effects, certain);
    }
    for (const Signal effect : effects.value_or(Signals{}))
      sideEffects[number].push_back(effect);
    for (const NodeId id : needs.value_or(Nodes{}))
      sideEffects[number].push_back(graph.nodes[id].signal);
    return needs.value_or(Nodes{});
  }

  /// For each variable of which every achiever needs a value, those values.
  std::vector<Nodes> disjunctionsFor(const Nodes &achievers) {
    std::map<std::size_t, std::pair<std::size_t, Nodes>> byVariable;
    for (std::size_t i = 0; i < achievers.size(); ++i)
      for (const NodeId id : conjunctsOf(achievers[i]))
        if (const Relaxation::Node &node = graph.nodes[id];
            node.kind == Kind::Fact && !node.signal.isNegated())
          if (auto &[count, values] = byVariable[variableOf[*atomOf(task, node.signal)]];
              count == i) {
            ++count;
            values.push_back(id);
          }
    std::vector<Nodes> found;
    for (auto &[variable, entry] : byVariable) {
      auto &[count, values] = entry;
      std::ranges::sort(values);
      values.erase(std::ranges::unique(values).begin(), values.end());
      const auto saysNothingNew = [&](NodeId id) {
        return holdsAtFirst[id] || numbers.contains({id});
      };
      if (count == achievers.size() && values.size() <= widestDisjunction &&
          std::ranges::none_of(values, saysNothingNew))
        found.push_back(std::move(values));
    }
    return found;
  }

  void chainBack(const Nodes &nodes, Lanes where) {
    const std::size_t number = numberOf(nodes);
    const Nodes achievers = achieversOf(nodes, where);
    const auto need = [&](const Nodes &earlier) {
      const std::size_t before = numberOf(earlier);
      landmarks[before].neededFor.push_back(number);
    };
    for (const NodeId id : noteSideEffects(number, achievers))
      need({id});
    std::ranges::for_each(disjunctionsFor(achievers), need);
  }

  void orderGoals() {
    const Exclusions exclusions(task);
    std::map<Signal, std::size_t> goals;
    std::vector<Signals> goalsByGroup(task.mutexes.size());
    const auto groupsOf = [&](Signal signal) {
      const auto atom = atomOf(task, signal);
      return atom && !signal.isNegated() ? std::span(exclusions.groupsOf(*atom))
                                         : std::span<const std::size_t>();
    };
    for (std::size_t number = 0; number < landmarks.size() && landmarks[number].isGoal; ++number) {
      goals.emplace(landmarks[number].anyOf.front(), number);
      for (const std::size_t group : groupsOf(landmarks[number].anyOf.front()))
        goalsByGroup[group].push_back(landmarks[number].anyOf.front());
    }
    for (std::size_t number = 0; number < landmarks.size(); ++number) {
      const auto undoes = [&](Signal signal) {
        if (const auto goal = goals.find(signal); goal != goals.end() && goal->second != number)
          if (auto &earlier = landmarks[goal->second].bestAfter;
              earlier.empty() || earlier.back() != number)
            earlier.push_back(number);
      };
      for (const Signal effect : sideEffects[number]) {
        undoes(~effect);
        for (const std::size_t group : groupsOf(effect))
          for (const Signal rival : goalsByGroup[group])
            if (rival != effect)
              undoes(rival);
      }
      budget.spend(16 * sideEffects[number].size());
    }
  }

  /// Drops the reasonable orderings that lie on a cycle, and sorts the landmarks by the rest.
  std::vector<Landmark> sorted() {
    Graph earlier;
    for (const Landmark &landmark : landmarks)
      earlier.push_back(landmark.bestAfter);
    const std::vector<std::size_t> component = componentsOf(earlier);
    std::vector<std::size_t> order(landmarks.size());
    std::ranges::iota(order, 0);
    std::ranges::stable_sort(order, {}, [&](std::size_t number) { return component[number]; });
    std::vector<std::size_t> place(order.size());
    for (std::size_t i = 0; i < order.size(); ++i)
      place[order[i]] = i;

    std::vector<Landmark> result;
    for (const std::size_t number : order) {
      Landmark &landmark = result.emplace_back(std::move(landmarks[number]));
      std::erase_if(landmark.bestAfter,
                    [&](std::size_t other) { return component[other] == component[number]; });
      for (auto *others : {&landmark.bestAfter, &landmark.neededFor})
        for (std::size_t &other : *others)
          other = place[other];
    }
    return result;
  }

  const Task &task;
  const Relaxation &graph;
  Budget &budget;
  Exploration exploration;
  std::vector<std::uint32_t> visits;
  std::uint32_t walks = 0;
  std::vector<std::size_t> variableOf;
  std::vector<bool> holdsAtFirst;
  std::vector<Nodes> candidates;
  std::set<Nodes> proposed;

  /// The goals come first.
  std::vector<Landmark> landmarks;
  std::map<Nodes, std::size_t> numbers;
  /// For each landmark, what holds just before or after it is achieved.
  std::vector<Signals> sideEffects;
};

} // namespace

std::vector<Landmark> findLandmarks(const Task &task, const Relaxation &graph, Budget &budget) {
  return Finder(task, graph, budget).find();
}

} // namespace al2lp::ground
