// Layer n has a node for each state that n steps reach, with the least cost of doing so. A pass
// backwards from the ends of the wanted plans keeps the edges that lie on one, and a walk over
// those edges lists the plans.

#include "StateSpace/Searches/Enumeration.h"

#include "StateSpace/StateRegistry.h"

#include <algorithm>
#include <deque>
#include <map>
#include <ranges>

namespace al2lp::statespace {
namespace {

using engine::Merit;
using engine::Verdict;

class LayeredGraph {
public:
  using NodeId = std::size_t;
  struct End {
    NodeId node;
    Merit merit;
  };

  /// Unless the length is fixed, a state is of no use where fewer steps reach it as cheaply.
  LayeredGraph(SearchSpace &space, engine::Supervisor &supervisor, bool isLengthFixed)
      : space(space), supervisor(supervisor), isLengthFixed(isLengthFixed), memory(supervisor),
        states(space.words(), supervisor, sizeof(NodeId)),
        nodes{{space.task().objective.startCost.fixed, 0}} {
    states.insert(space.packing().initial());
  }

  [[nodiscard]] int depth() const { return static_cast<int>(layerStarts.size()) - 1; }
  [[nodiscard]] bool hasRunOut() const { return layerStarts.back() == nodes.size(); }

  void addLayer() {
    const NodeId start = nodes.size();
    layerStarts.push_back(start);
    forEachEdge(depth() - 1, [&](NodeId, std::uint32_t, StateId state, std::int64_t cost) {
      if (state == latestNode.size())
        latestNode.push_back(noNode);
      NodeId &latest = latestNode[state];
      if (latest != noNode && latest >= start) {
        nodes[latest].cost = std::min(cost, nodes[latest].cost);
      } else if (latest == noNode || isLengthFixed || cost < nodes[latest].cost) {
        latest = nodes.size();
        nodes.push_back({cost, state});
      }
    });
  }

  /// The nodes of the last layer in which a plan may end.
  std::vector<End> ends() {
    std::vector<End> found;
    forEachBatch(depth(), [&](NodeId first, States batch) {
      std::int64_t work = 0;
      for (const auto &[lane, score, endCost] : space.arrivalsIn(batch, work)) {
        found.push_back({first + lane, {.steps = depth(), .score = score}});
        if (space.task().objective.hasCosts)
          found.back().merit.cost = nodes[first + lane].cost + endCost;
      }
      supervisor.spend(work);
    });
    return found;
  }

  /// Reports a cheapest path to one of the ends or, if it `wantsMore`, each such path.
  void report(std::span<const End> wanted, bool wantsMore) {
    std::map<NodeId, Merit> merits;
    for (const End &end : wanted) {
      merits.emplace(end.node, end.merit);
      edgesFrom.try_emplace(end.node);
    }
    for (int layer = depth() - 1; layer >= 0; --layer)
      keepEdgesFrom(layer);

    std::vector<std::span<const Edge>> path;
    NodeId node = 0;
    do {
      while (std::ssize(path) < depth()) {
        path.emplace_back(edgesFrom.at(node));
        node = path.back().front().target;
      }
      engine::FoundPlan plan{{}, merits.at(node)};
      for (const std::span<const Edge> edges : path)
        plan.steps.push_back(space.task().operators[edges.front().op].does);
      supervisor.report(std::move(plan));
      while (!path.empty() && path.back().size() == 1)
        path.pop_back();
      if (!path.empty()) {
        path.back() = path.back().subspan(1);
        node = path.back().front().target;
      }
    } while (wantsMore && !path.empty());
  }

private:
  static constexpr NodeId noNode = std::numeric_limits<NodeId>::max();
  struct Node {
    std::int64_t cost;
    StateId state;
  };
  struct Edge {
    std::uint32_t op;
    NodeId target;
  };

  [[nodiscard]] auto nodesOf(int layer) const {
    return std::views::iota(layerStarts[layer],
                            layer == depth() ? nodes.size() : layerStarts[layer + 1]);
  }

  template <class Visit> void forEachBatch(int layer, const Visit &visit) {
    std::vector<Word> batch;
    for (const auto chunk : std::views::chunk(nodesOf(layer), batchSize)) {
      batch.clear();
      for (const NodeId node : chunk)
        batch.append_range(states[nodes[node].state]);
      visit(chunk.front(), batch);
    }
  }

  template <class Visit> void forEachEdge(int layer, const Visit &visit) {
    forEachBatch(layer, [&](NodeId first, States batch) {
      const Successors &successors = space.expand(batch);
      const StateId known = states.size();
      const std::span<const StateId> reached = states.insert(successors.states);
      constexpr std::size_t bytesPerEdge = 128;
      memory.need(((nodes.size() + reached.size()) * sizeof(Node)) + (edgeCount * bytesPerEdge));
      for (std::size_t edge = 0; edge < reached.size(); ++edge) {
        const NodeId from = first + successors.edges[edge].lane;
        visit(from, successors.edges[edge].op, reached[edge],
              nodes[from].cost + (successors.costs.empty() ? 0 : successors.costs[edge]));
      }
      supervisor.spend(successors.work + (2 * states.workFor(reached.size())),
                       states.size() - known);
    });
  }

  void keepEdgesFrom(int layer) {
    for (const NodeId node : nodesOf(layer + 1))
      latestNode[nodes[node].state] = node;
    const auto next = nodesOf(layer + 1);
    forEachEdge(layer, [&](NodeId from, std::uint32_t op, StateId state, std::int64_t cost) {
      const NodeId target = latestNode[state];
      if (target >= next.front() && target <= next.back() && nodes[target].cost == cost &&
          edgesFrom.contains(target)) {
        edgesFrom[from].push_back({op, target});
        ++edgeCount;
      }
    });
  }

  SearchSpace &space;
  engine::Supervisor &supervisor;
  bool isLengthFixed;
  MemoryAccount memory;
  StateRegistry states;
  std::deque<Node> nodes;
  std::vector<NodeId> layerStarts{0};
  std::deque<NodeId> latestNode{0};
  /// It has just the nodes that lie on a wanted plan.
  std::unordered_map<NodeId, std::vector<Edge>> edgesFrom;
  std::size_t edgeCount = 0;
};

} // namespace

Verdict findAtHorizon(SearchSpace &space, const engine::Query &query,
                      engine::Supervisor &supervisor) {
  LayeredGraph graph(space, supervisor, true);
  while (graph.depth() < query.horizon && !graph.hasRunOut())
    graph.addLayer();
  const std::vector<LayeredGraph::End> ends = graph.ends();
  if (ends.empty())
    return Verdict::NoPlanWithinSteps;
  const auto best = std::ranges::min_element(
      ends, [&](const auto &a, const auto &b) { return beats(a.merit, b.merit, query.quality); });
  graph.report({best, 1}, false);
  return Verdict::Optimal;
}

Verdict listPlans(SearchSpace &space, const engine::Listing &listing,
                  engine::Supervisor &supervisor) {
  const auto &[query, best] = listing;
  LayeredGraph graph(space, supervisor, query.horizon.has_value());
  for (; graph.depth() <= best.steps; graph.addLayer()) {
    if (graph.depth() < query.horizon)
      continue;
    std::vector<LayeredGraph::End> ends = graph.ends();
    std::erase_if(ends, [&](const LayeredGraph::End &end) {
      return end.merit.score < best.score || end.merit.cost > best.cost;
    });
    if (!ends.empty()) {
      graph.report(ends, true);
      return Verdict::Optimal;
    }
  }
  return Verdict::NoPlanWithinSteps;
}

} // namespace al2lp::statespace
