#include "Ground/Heuristics/Relaxation.h"

#include <algorithm>
#include <limits>
#include <map>
#include <numeric>

namespace al2lp::ground {
namespace {

using NodeId = Relaxation::NodeId;
using Kind = Relaxation::Kind;

constexpr NodeId noNode = ~NodeId{0};
/// In the units of evaluating one wire.
constexpr std::size_t workOfAnEdge = 8;

class Builder {
public:
  Builder(const Task &task, Budget &budget)
      : task(task), circuit(task.circuit), budget(budget), bySignal(2 * circuit.size(), noNode),
        byOperator(task.operators.size(), noNode), places(task.atoms.size()),
        chains(task.variables.size()), achievers(2 * (task.atoms.size() + 1)) {}

  std::optional<Relaxation> build(Signal goal) {
    findAchievers();
    graph.goal = nodeFor(goal);
    while (!undefined.empty() && !budget.isSpent()) {
      const NodeId id = undefined.back();
      undefined.pop_back();
      connect(id, definitionOf(id));
    }
    if (budget.isSpent())
      return std::nullopt;
    findReaders();
    return std::move(graph);
  }

private:
  struct Achiever {
    Signal condition;
    std::uint32_t op;

    auto operator<=>(const Achiever &) const = default;
  };
  struct Place {
    std::size_t variable;
    std::size_t value;
  };
  /// For each value of a variable: that it has one up to that, and one from that on.
  struct Chains {
    std::vector<NodeId> upTo;
    std::vector<NodeId> from;
  };

  /// Where a variable always has a value, an atom is false just if another is true.
  [[nodiscard]] bool isOtherValue(Signal signal) const {
    const auto atom = atomOf(task, signal);
    return atom && signal.isNegated() && task.variables[places[*atom].variable].exactlyOne;
  }

  void findAchievers() {
    for (std::size_t variable = 0; variable < task.variables.size(); ++variable)
      for (std::size_t value = 0; const AtomIndex atom : task.variables[variable].atoms)
        places[atom] = {variable, value++};
    for (std::uint32_t op = 0; op < task.operators.size(); ++op) {
      for (const auto &[atom, value] : task.operators[op].effects)
        for (const bool negated : {false, true})
          if (const Signal fact = signalOf(atom).negatedIf(negated);
              value.negatedIf(negated) != never && !isOtherValue(fact))
            achievers[fact.code()].push_back({value.negatedIf(negated), op});
      budget.spend(2 * task.operators[op].effects.size());
    }
  }

  NodeId add(Relaxation::Node node) {
    graph.nodes.push_back(node);
    return static_cast<NodeId>(graph.nodes.size() - 1);
  }

  NodeId connect(NodeId id, const std::vector<NodeId> &operands) {
    graph.nodes[id].firstOperand = static_cast<std::uint32_t>(graph.operands.size());
    graph.nodes[id].operandCount = static_cast<std::uint32_t>(operands.size());
    graph.operands.insert(graph.operands.end(), operands.begin(), operands.end());
    budget.spend(workOfAnEdge * (2 + operands.size()));
    return id;
  }

  [[nodiscard]] Kind kindOf(Signal signal) const {
    switch (circuit[signal].kind) {
    case GateKind::Input:
      return isOtherValue(signal) ? Kind::Or : Kind::Fact;
    case GateKind::And:
      return signal.isNegated() ? Kind::Or : Kind::And;
    case GateKind::AtLeast:
      return Kind::AtLeast;
    case GateKind::Loop:
      return Kind::Or;
    default:
      return signal.isNegated() ? Kind::And : Kind::Or;
    }
  }

  NodeId nodeFor(Signal signal) {
    NodeId &id = bySignal[signal.code()];
    if (id == noNode)
      undefined.push_back(id = add({kindOf(signal), signal}));
    return id;
  }

  NodeId nodeForOperator(std::uint32_t op) {
    if (byOperator[op] == noNode)
      undefined.push_back(byOperator[op] = add({Kind::Operator, never, op}));
    return byOperator[op];
  }

  NodeId anyOf(const std::vector<NodeId> &operands) {
    if (operands.size() == 1)
      return operands.front();
    const auto [entry, isNew] = disjunctions.try_emplace(operands);
    return isNew ? entry->second = connect(add({Kind::Or}), operands) : entry->second;
  }

  /// The operands of a signal's gate, negated if it is.
  [[nodiscard]] Signals partsOf(Signal signal) const {
    Signals parts = circuit[signal].operands;
    for (Signal &part : parts) {
      part = part.negatedIf(signal.isNegated());
      // That an unknown is false may rest on itself, which no least fixed point would find.
      if (const Gate &gate = circuit[part]; gate.kind == GateKind::Loop && part.isNegated() &&
                                            gate.first <= signal.gate() &&
                                            signal.gate() <= gate.last)
        part = always;
    }
    return parts;
  }

  std::vector<NodeId> nodesFor(const Signals &signals) {
    std::vector<NodeId> ids;
    ids.reserve(signals.size());
    for (const Signal signal : signals)
      ids.push_back(nodeFor(signal));
    return ids;
  }

  std::vector<NodeId> definitionOf(NodeId id) {
    const Relaxation::Node node = graph.nodes[id];
    if (node.kind == Kind::Fact)
      return achieversOf(node.signal);
    if (node.kind == Kind::Operator) {
      // A long conjunction may be shared, so it keeps a node of its own.
      constexpr std::size_t longestInlined = 16;
      const Signal needed = task.operators[node.number].precondition;
      const bool isInlined =
          kindOf(needed) == Kind::And && circuit[needed].operands.size() <= longestInlined;
      return nodesFor(isInlined ? partsOf(needed) : Signals{needed});
    }
    if (isOtherValue(node.signal))
      return otherValues(places[*atomOf(task, node.signal)]);
    if (node.kind == Kind::AtLeast) {
      const Gate &gate = circuit[node.signal];
      const auto total = std::reduce(gate.weights.begin(), gate.weights.end(), std::int64_t{0});
      // Asking for less is safe.
      graph.nodes[id].number = static_cast<std::uint32_t>(
          std::min<std::int64_t>(node.signal.isNegated() ? total - gate.bound + 1 : gate.bound,
                                 std::numeric_limits<int>::max()));
    }
    return nodesFor(partsOf(node.signal));
  }

  /// The chains keep the size linear in the number of values.
  std::vector<NodeId> otherValues(Place place) {
    auto &[upTo, from] = chains[place.variable];
    if (upTo.empty()) {
      from = upTo = nodesFor(signalsOf(task.variables[place.variable].atoms));
      for (std::size_t low = 1, high = from.size() - 2; low + 1 < upTo.size(); ++low, --high) {
        upTo[low] = anyOf({upTo[low - 1], upTo[low]});
        from[high] = anyOf({from[high], from[high + 1]});
      }
    }
    std::vector<NodeId> others;
    if (place.value > 0)
      others.push_back(upTo[place.value - 1]);
    if (place.value + 1 < from.size())
      others.push_back(from[place.value + 1]);
    return others;
  }

  /// The disjuncts of an effect's condition, without those that only keep the fact.
  [[nodiscard]] Signals causesOf(Signal fact, Signal condition) const {
    const bool splits = kindOf(condition) == Kind::Or && !atomOf(task, condition) &&
                        circuit[condition].kind != GateKind::Loop;
    Signals causes = splits ? partsOf(condition) : Signals{condition};
    std::erase_if(causes, [&](Signal cause) {
      return cause == fact || (kindOf(cause) == Kind::And &&
                               std::ranges::binary_search(circuit[cause].operands,
                                                          fact.negatedIf(cause.isNegated())));
    });
    return causes;
  }

  std::vector<NodeId> achieversOf(Signal fact) {
    std::vector<Achiever> all = std::move(achievers[fact.code()]);
    std::ranges::sort(all);
    budget.spend(workOfAnEdge * all.size());
    std::vector<NodeId> ways;
    for (auto next = all.begin(); next != all.end();) {
      const Signal condition = next->condition;
      std::vector<NodeId> operators;
      for (; next != all.end() && next->condition == condition; ++next)
        operators.push_back(nodeForOperator(next->op));
      if (condition == always) {
        ways.insert(ways.end(), operators.begin(), operators.end());
        continue;
      }
      const NodeId anyOperator = anyOf(operators);
      for (const NodeId cause : nodesFor(causesOf(fact, condition))) {
        const auto [entry, isNew] = effects.try_emplace({cause, anyOperator});
        if (isNew)
          entry->second = connect(add({Kind::Effect}), {cause, anyOperator});
        ways.push_back(entry->second);
      }
    }
    return ways;
  }

  void findReaders() {
    graph.firstReader.assign(graph.nodes.size() + 1, 0);
    for (const NodeId operand : graph.operands)
      ++graph.firstReader[operand];
    std::partial_sum(graph.firstReader.begin(), graph.firstReader.end(), graph.firstReader.begin());
    graph.readers.resize(graph.operands.size());
    for (auto id = static_cast<NodeId>(graph.nodes.size()); id-- > 0;) {
      for (const NodeId operand : graph.operandsOf(id))
        graph.readers[--graph.firstReader[operand]] = id;
      budget.spend(graph.nodes[id].operandCount);
    }
  }

  const Task &task;
  const Circuit &circuit;
  Budget &budget;
  Relaxation graph;
  std::vector<NodeId> bySignal;
  std::vector<NodeId> byOperator;
  std::map<std::vector<NodeId>, NodeId> disjunctions;
  std::map<std::pair<NodeId, NodeId>, NodeId> effects;
  std::vector<NodeId> undefined;
  std::vector<Place> places;
  std::vector<Chains> chains;
  /// By the code of a fact.
  std::vector<std::vector<Achiever>> achievers;
};

} // namespace

std::optional<Relaxation> relax(const Task &task, Signal goal, Budget &budget) {
  return Builder(task, budget).build(goal);
}

} // namespace al2lp::ground
