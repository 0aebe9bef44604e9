#include "Ground/Heuristics/LandmarkCut.h"

#include <algorithm>
#include <limits>
#include <utility>

namespace al2lp::ground {
namespace {

using Kind = Relaxation::Kind;

constexpr std::int64_t unreached = std::numeric_limits<std::int64_t>::max();
constexpr Relaxation::NodeId noNode = ~Relaxation::NodeId{0};

} // namespace

LandmarkCut::LandmarkCut(Relaxation relaxation, std::span<const std::int64_t> operatorCosts)
    : graph(std::move(relaxation)) {
  for (const Relaxation::Node &node : graph.nodes) {
    // A count is relaxed further, to any one of its operands.
    const bool isCount = node.kind == Kind::AtLeast;
    const bool isConjunction = !node.isDisjunction() && !isCount;
    if (isCount ? node.number == 0 : isConjunction && node.operandCount == 0)
      sources.push_back(static_cast<NodeId>(atFirst.size()));
    atFirst.push_back({unreached, node.kind == Kind::Operator ? operatorCosts[node.number] : 0,
                       node.operandCount, noNode, isConjunction});
  }
}

inline void LandmarkCut::lower(NodeId id, std::int64_t value) {
  if (value >= nodes[id].value)
    return;
  nodes[id].value = value;
  if (value == level) {
    now.push_back(id);
  } else {
    later.emplace_back(value, id);
    std::ranges::push_heap(later, std::greater());
    visits += 8;
  }
}

/// Passes lowered values on, the least first. `notify` tells a conjunction of an operand.
template <class Notify> void LandmarkCut::propagate(const Notify &notify) {
  while (!now.empty() || !later.empty()) {
    if (now.empty()) {
      std::ranges::pop_heap(later, std::greater());
      level = later.back().first;
      now.push_back(later.back().second);
      later.pop_back();
    }
    const NodeId id = now.back();
    now.pop_back();
    if (nodes[id].value != level)
      continue;
    for (const NodeId reader : graph.readersOf(id))
      if (nodes[reader].isConjunction)
        notify(reader, id);
      else
        lower(reader, level);
    visits += 2 + graph.readersOf(id).size();
  }
  level = 0;
}

/// The zone is what leads to the goal for free, by way of supporters. The cut is the operators by
/// which it can be entered.
void LandmarkCut::findCut() {
  zone.clear();
  cut.clear();
  const auto enter = [&](NodeId id) {
    Node &node = nodes[id];
    if (node.value != unreached && !std::exchange(node.isInZone, true))
      (node.cost > 0 ? cut : zone).push_back(id);
    ++visits;
  };
  enter(graph.goal);
  for (std::size_t next = 0; next < zone.size(); ++next) // NOLINT(*-loop-convert): it grows.
    if (const Node &node = nodes[zone[next]]; node.isConjunction)
      enter(node.supporter);
    else
      std::ranges::for_each(graph.operandsOf(zone[next]), enter);
  for (const NodeId id : cut)
    nodes[id].isInZone = false;
  std::erase_if(cut, [&](NodeId id) {
    return nodes[id].supporter != noNode && nodes[nodes[id].supporter].isInZone;
  });
  for (const NodeId id : zone)
    nodes[id].isInZone = false;
}

std::optional<std::int64_t> LandmarkCut::estimate(std::span<const NodeId> facts,
                                                  std::int64_t &work) {
  nodes = atFirst;
  visits = nodes.size() / 2;
  for (const NodeId id : facts)
    lower(id, 0);
  for (const NodeId id : sources)
    lower(id, nodes[id].cost);
  propagate([&](NodeId id, NodeId operand) {
    if (Node &node = nodes[id]; --node.lacking == 0) {
      node.supporter = operand;
      lower(id, level + node.cost);
    }
  });

  const auto update = [&](NodeId id) {
    Node &node = nodes[id];
    for (const NodeId operand : graph.operandsOf(id))
      if (nodes[operand].value > nodes[node.supporter].value)
        node.supporter = operand;
    visits += graph.operandsOf(id).size();
    lower(id, node.cost + (node.supporter == noNode ? 0 : nodes[node.supporter].value));
  };
  std::int64_t total = 0;
  const bool isDeadEnd = nodes[graph.goal].value == unreached;
  while (!isDeadEnd && nodes[graph.goal].value > 0) {
    findCut();
    std::int64_t least = unreached;
    for (const NodeId id : cut)
      least = std::min(least, nodes[id].cost);
    total += least;
    for (const NodeId id : cut) {
      nodes[id].cost -= least;
      update(id);
    }
    propagate([&](NodeId id, NodeId operand) {
      if (nodes[id].supporter == operand)
        update(id);
    });
  }
  work += 3 * static_cast<std::int64_t>(visits);
  return isDeadEnd ? std::nullopt : std::optional(total);
}

} // namespace al2lp::ground
