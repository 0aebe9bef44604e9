#include "StateSpace/Heuristics/RelaxedPlan.h"

#include <algorithm>
#include <numeric>

namespace al2lp::statespace {
namespace {

using ground::Relaxation;
using Kind = Relaxation::Kind;

constexpr std::size_t bucketCount = 1024;
/// Sums over shared gates grow exponentially, and stop here.
constexpr int highestCost = 1 << 29;
constexpr int unreached = highestCost + 1;

} // namespace

RelaxedPlan::RelaxedPlan(const Task &task, const Packing &packing, Relaxation relaxation)
    : task(task), graph(std::move(relaxation)), buckets(bucketCount),
      requiredIn(graph.nodes.size()), preferredIn(task.operators.size()) {
  for (NodeId id = 0; id < graph.nodes.size(); ++id) {
    const Relaxation::Node &node = graph.nodes[id];
    if (node.kind == Kind::Fact) {
      const auto [variable, value] = packing.factOf(*ground::atomOf(task, node.signal));
      leaves.push_back({packing.fieldOf(variable), value, node.signal.isNegated(), id});
    }
    if (!node.isDisjunction() && node.operandCount == 0)
      sources.push_back(id);
    const std::uint32_t lacking = node.kind == Kind::AtLeast ? node.number : node.operandCount;
    atFirst.push_back(node.isDisjunction() ? Progress{unreached, 0}
                                           : Progress{node.kind == Kind::Operator ? 1 : 0,
                                                      static_cast<int>(lacking)});
  }
  arrangeReaders();
}

std::size_t RelaxedPlan::bytesFor(const Relaxation &relaxation) {
  return (relaxation.nodes.size() * 80) + (relaxation.operands.size() * 16);
}

void RelaxedPlan::arrangeReaders() {
  std::vector<std::tuple<NodeId, NodeId, int>> counted;
  for (NodeId id = 0; id < graph.nodes.size(); ++id)
    if (graph.nodes[id].kind == Kind::AtLeast)
      for (std::size_t i = 0; const NodeId operand : graph.operandsOf(id))
        counted.emplace_back(operand, id, ground::weightsOf(task, graph.nodes[id])[i++]);
  std::ranges::sort(counted);

  const auto here = [&] { return static_cast<std::uint32_t>(readers.size()); };
  auto next = counted.begin();
  for (NodeId id = 0; id < graph.nodes.size(); ++id) {
    Readers &range = readersOf.emplace_back();
    range.conjunctions = here();
    for (const NodeId reader : graph.readersOf(id))
      if (!graph.nodes[reader].isDisjunction() && graph.nodes[reader].kind != Kind::AtLeast)
        readers.push_back(reader);
    range.disjunctions = here();
    for (const NodeId reader : graph.readersOf(id))
      if (graph.nodes[reader].isDisjunction())
        readers.push_back(reader);
    range.counts = here();
    for (; next != counted.end() && std::get<0>(*next) == id; ++next)
      readers.insert(readers.end(), {std::get<1>(*next), static_cast<NodeId>(std::get<2>(*next))});
    range.end = here();
  }
}

inline void RelaxedPlan::enqueue(NodeId id, int cost) {
  if (const auto bucket = static_cast<std::size_t>(cost); bucket < bucketCount) {
    buckets[bucket].push_back(id);
    bucketsInUse = std::max(bucketsInUse, bucket + 1);
  } else {
    dearer.emplace(cost, id);
  }
}

bool RelaxedPlan::propagate(NodeId settled) {
  // A conjunction's cost is final once it is complete, so it need not wait in the queue, unless a
  // count must meet its operands in order.
  for (NodeId id = settled; id != graph.goal; id = pending.back(), pending.pop_back()) {
    const int cost = progress[id].cost;
    const Readers range = readersOf[id];
    edgesFollowed += 2 + range.end - range.conjunctions;
    for (std::uint32_t edge = range.conjunctions; edge < range.disjunctions; ++edge) {
      const NodeId reader = readers[edge];
      Progress &sum = progress[reader];
      sum.cost = std::min(sum.cost + cost, highestCost);
      if (--sum.other != 0)
        continue;
      if (readersOf[reader].counts == readersOf[reader].end)
        pending.push_back(reader);
      else
        enqueue(reader, sum.cost);
    }
    for (std::uint32_t edge = range.disjunctions; edge < range.counts; ++edge)
      if (Progress &least = progress[readers[edge]]; cost < least.cost) {
        least = {cost, static_cast<int>(id)};
        enqueue(readers[edge], cost);
      }
    for (std::uint32_t edge = range.counts; edge < range.end; edge += 2)
      if (Progress &sum = progress[readers[edge]]; sum.other > 0) {
        sum.cost = std::min(sum.cost + cost, highestCost);
        sum.other -= static_cast<int>(readers[edge + 1]);
        if (sum.other <= 0)
          enqueue(readers[edge], sum.cost);
      }
    if (pending.empty())
      return false;
  }
  return true;
}

bool RelaxedPlan::explore(const Word *state) {
  progress = atFirst;
  pending.clear();
  dearer = {};
  for (; bucketsInUse > 0; --bucketsInUse)
    buckets[bucketsInUse - 1].clear();
  for (const NodeId id : sources)
    enqueue(id, progress[id].cost);
  for (const Leaf &leaf : leaves)
    if ((leaf.field.read(state) == leaf.value) != leaf.isNegated) {
      progress[leaf.node].cost = 0;
      enqueue(leaf.node, 0);
    }

  for (std::size_t cost = 0; cost < bucketsInUse; ++cost)
    for (std::size_t i = 0; i < buckets[cost].size(); ++i) // NOLINT(*-loop-convert): it grows.
      if (const NodeId id = buckets[cost][i];
          std::cmp_equal(progress[id].cost, cost) && propagate(id))
        return true;
  while (!dearer.empty()) {
    const auto [cost, id] = dearer.top();
    dearer.pop();
    if (progress[id].cost == cost && propagate(id))
      return true;
  }
  return false;
}

bool RelaxedPlan::isReached(NodeId id) const {
  return graph.nodes[id].isDisjunction() ? progress[id].cost != unreached : progress[id].other <= 0;
}

void RelaxedPlan::require(NodeId id) {
  if (progress[id].cost > 0 && std::exchange(requiredIn[id], estimates) != estimates)
    pending.push_back(id);
}

void RelaxedPlan::requireCheapest(NodeId count) {
  const Relaxation::Node &node = graph.nodes[count];
  std::vector<std::tuple<int, NodeId, int>> options;
  for (std::size_t i = 0; const NodeId operand : graph.operandsOf(count))
    if (const int weight = ground::weightsOf(task, node)[i++]; isReached(operand))
      options.emplace_back(progress[operand].cost, operand, weight);
  std::ranges::sort(options);
  std::int64_t lacking = node.number;
  for (auto option = options.begin(); lacking > 0; lacking -= std::get<2>(*option++))
    require(std::get<1>(*option));
}

void RelaxedPlan::addStep(NodeId op, int cost) {
  steps.emplace_back(graph.nodes[op].number, cost);
  if (cost == 1)
    preferredIn[graph.nodes[op].number] = estimates;
  for (const NodeId operand : graph.operandsOf(op))
    require(operand);
}

std::size_t RelaxedPlan::extract() {
  const auto supporterOf = [&](NodeId id) {
    return graph.nodes[id].isDisjunction() ? static_cast<NodeId>(progress[id].other) : id;
  };
  steps.clear();
  pending.clear();
  for (require(graph.goal); !pending.empty();) {
    const NodeId id = pending.back();
    pending.pop_back();
    const std::span<const NodeId> operands = graph.operandsOf(id);
    edgesFollowed += 8;
    switch (graph.nodes[id].kind) {
    case Kind::Fact:
    case Kind::Or:
      require(supporterOf(id));
      break;
    case Kind::And:
      for (const NodeId operand : operands)
        require(operand);
      break;
    case Kind::AtLeast:
      requireCheapest(id);
      break;
    case Kind::Operator:
      addStep(id, progress[id].cost);
      break;
    case Kind::Effect:
      require(operands[0]);
      addStep(supporterOf(operands[1]), progress[id].cost);
      break;
    }
  }
  std::ranges::sort(steps);
  return static_cast<std::size_t>(std::ranges::unique(steps).begin() - steps.begin());
}

std::optional<std::size_t> RelaxedPlan::estimate(const Word *state, std::int64_t &work) {
  ++estimates;
  const auto length = explore(state) ? std::optional(extract()) : std::nullopt;
  work +=
      (3 * std::exchange(edgesFollowed, 0)) + (std::ssize(atFirst) / 2) + (2 * std::ssize(leaves));
  return length;
}

} // namespace al2lp::statespace
