#include "Ground/Heuristics/Cofactor.h"

#include <algorithm>
#include <array>
#include <ranges>
#include <utility>

namespace al2lp::ground {
namespace {

Signal copyOf(Signal signal, const Signals &copies) {
  return signal.isConstant() ? signal : copies[signal.gate()].negatedIf(signal.isNegated());
}

} // namespace

Cofactor::Cofactor(const Task &task, std::span<const Fact> facts, std::span<Signal> roots,
                   Signals &copies) {
  copies.resize(std::max(copies.size(), task.circuit.size()));
  const std::vector<GateId> cone = task.circuit.cone(roots);
  nodes.reserve(cone.size() + 1);
  for (const GateId id : cone) {
    const Gate &gate = task.circuit[id];
    if (const auto atom = atomOf(task, Signal::of(id))) {
      copies[id] =
          add({Kind::Atom, false, facts[*atom].variable, static_cast<std::uint32_t>(*atom)});
    } else if (gate.kind == GateKind::Loop || gate.kind == GateKind::Input) {
      copies[id] = add({});
    } else if (gate.kind != GateKind::Constant) {
      const std::size_t begin = operands.size();
      for (std::size_t i = 0; i < gate.operands.size(); ++i)
        operands.push_back(
            {copyOf(gate.operands[i], copies), gate.weights.empty() ? 1 : gate.weights[i]});
      const std::int64_t ofJunction = gate.kind == GateKind::And ? std::ssize(gate.operands) : 1;
      copies[id] = addThreshold(begin, gate.kind == GateKind::AtLeast ? gate.bound : ofJunction);
    }
  }
  for (Signal &root : roots)
    root = copyOf(root, copies);
}

Cofactor::Cofactor(const Cofactor &source, std::span<const GateId> cone, std::span<Signal> roots,
                   const std::function<std::optional<bool>(AtomIndex)> &known, Signals &copies) {
  copies.resize(std::max(copies.size(), source.size()));
  for (const GateId id : cone) {
    const Node &node = source[id];
    if (node.kind == Kind::Threshold) {
      const std::size_t begin = operands.size();
      for (const auto &[signal, weight] : source.operandsOf(node))
        if (const Signal copy = copyOf(signal, copies); copy != never)
          operands.push_back({copy, weight});
      copies[id] = addThreshold(begin, node.bound);
    } else {
      const auto value = node.kind == Kind::Atom ? known(node.atom) : std::nullopt;
      copies[id] = value ? never.negatedIf(*value) : add(node);
    }
  }
  for (Signal &root : roots)
    root = copyOf(root, copies);
}

Signal Cofactor::add(Node node) {
  nodes.push_back(node);
  return Signal::of(static_cast<GateId>(nodes.size() - 1));
}

Signal Cofactor::addThreshold(std::size_t begin, std::int64_t bound) {
  std::size_t end = begin;
  std::int64_t total = 0;
  for (std::size_t i = begin; i < operands.size(); ++i)
    if (operands[i].signal == always) {
      bound -= operands[i].weight;
    } else if (operands[i].signal != never) {
      total += operands[i].weight;
      operands[end++] = operands[i];
    }
  if (bound <= 0 || total < bound || end == begin + 1) {
    const Signal result =
        bound <= 0 || total < bound ? never.negatedIf(bound <= 0) : operands[begin].signal;
    operands.resize(begin);
    return result;
  }
  operands.resize(end);
  VariableIndex scope = (*this)[operands[begin].signal].scope;
  for (std::size_t i = begin + 1; i < end && scope != several; ++i)
    scope = (*this)[operands[i].signal].scope == scope ? scope : several;
  return add({Kind::Threshold, total == bound, scope, 0, bound, static_cast<std::uint32_t>(begin),
              static_cast<std::uint32_t>(end)});
}

std::vector<GateId> Cofactor::cone(std::span<const Signal> roots) const {
  visits.resize(nodes.size());
  visits[0] = ++walks;
  std::vector<GateId> found;
  const auto reach = [&](Signal signal) {
    if (std::exchange(visits[signal.gate()], walks) != walks)
      found.push_back(signal.gate());
  };
  std::ranges::for_each(roots, reach);
  for (std::size_t next = 0; next < found.size();)
    std::ranges::for_each(operandsOf(nodes[found[next++]]), reach, &Operand::signal);
  std::ranges::sort(found);
  return found;
}

Signals Cofactor::conjuncts(std::span<const Signal> roots) const {
  std::vector<bool> isSeen(2 * nodes.size());
  isSeen[always.code()] = true;
  Signals found;
  for (Signals pending(roots.begin(), roots.end()); !pending.empty();) {
    const Signal next = pending.back();
    pending.pop_back();
    if (isSeen[next.code()])
      continue;
    isSeen[next.code()] = true;
    const Node &node = (*this)[next];
    if (node.kind == Kind::Threshold && (next.isNegated() ? node.bound == 1 : node.needsAll))
      for (const Operand &operand : operandsOf(node))
        pending.push_back(operand.signal.negatedIf(next.isNegated()));
    else
      found.push_back(next);
  }
  return found;
}

Lanes Cofactor::reaches(const Node &node, Lanes Truth::*side) const {
  Lanes result = node.needsAll ? allLanes : 0;
  if (node.needsAll || node.bound == 1) {
    for (const Operand &operand : operandsOf(node))
      result = node.needsAll ? result & valueOf(operand.signal).*side
                             : result | valueOf(operand.signal).*side;
    return result;
  }
  std::array<std::int64_t, laneCount> sums{};
  for (const Operand &operand : operandsOf(node))
    forEachLane(valueOf(operand.signal).*side,
                [&](std::size_t bit) { sums[bit] += operand.weight; });
  for (std::size_t bit = 0; bit < laneCount; ++bit)
    result |= sums[bit] >= node.bound ? lane(bit) : 0;
  return result;
}

void Cofactor::evaluate(std::span<const GateId> cone,
                        const std::function<Truth(AtomIndex)> &valueOf) {
  values.resize(nodes.size());
  values[0] = Truth::exactly(0);
  for (const GateId id : cone)
    if (const Node &node = nodes[id]; node.kind == Kind::Atom)
      values[id] = valueOf(node.atom);
    else if (node.kind == Kind::Threshold)
      values[id] = {reaches(node, &Truth::surely), reaches(node, &Truth::possibly)};
}

std::vector<double> Cofactor::influences(std::span<const GateId> cone,
                                         std::span<const Signal> roots,
                                         const std::function<double(AtomIndex)> &chanceOf) const {
  // Keeps a quotient of chances finite.
  constexpr double least = 1e-9;
  std::vector<double> chances(nodes.size(), 0.5);
  // That an operand leaves the decision to the others. A count is taken for a disjunction.
  const auto defers = [&](const Node &node, Signal operand) {
    const double chance = chances[operand.gate()];
    return std::max(least, node.needsAll != operand.isNegated() ? chance : 1 - chance);
  };
  for (const GateId id : cone)
    if (const Node &node = nodes[id]; node.kind == Kind::Atom) {
      chances[id] = chanceOf(node.atom);
    } else if (node.kind == Kind::Threshold) {
      double allDefer = 1;
      for (const Operand &operand : operandsOf(node))
        allDefer *= defers(node, operand.signal);
      chances[id] = node.needsAll ? allDefer : 1 - allDefer;
    }

  std::vector<double> result(nodes.size());
  for (const Signal root : roots)
    result[root.gate()] += 1;
  for (const auto id : std::views::reverse(cone)) {
    const Node &node = nodes[id];
    const double allDefer = node.needsAll ? chances[id] : 1 - chances[id];
    for (const Operand &operand : operandsOf(node))
      result[operand.signal.gate()] += result[id] * allDefer / defers(node, operand.signal);
  }
  return result;
}

} // namespace al2lp::ground
