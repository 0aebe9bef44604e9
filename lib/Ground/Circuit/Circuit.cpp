#include "Ground/Circuit/Circuit.h"

#include <algorithm>
#include <bit>
#include <map>
#include <unordered_set>
#include <utility>

namespace al2lp::ground {

Circuit::Circuit(std::size_t inputs) : gates(1) {
  for (std::size_t i = 0; i < inputs; ++i)
    addInput();
}

Signal Circuit::addInput() {
  gates.push_back({GateKind::Input});
  return Signal::of(static_cast<GateId>(gates.size() - 1));
}

Signal Circuit::junction(GateKind kind, Signals operands) {
  const Signal neutral = kind == GateKind::And ? always : never;
  std::erase(operands, neutral);
  if (operands.size() > 1) {
    std::ranges::sort(operands);
    operands.erase(std::ranges::unique(operands).begin(), operands.end());
  }
  if (operands.size() < 2)
    return operands.empty() ? neutral : operands.front();
  // Within a fixpoint no unknown is negated, so a signal and its negation lie outside it.
  const auto opposed = [](Signal a, Signal b) { return a == ~b; };
  if (operands.front().isConstant() ||
      std::ranges::adjacent_find(operands, opposed) != operands.end())
    return ~neutral;
  return share({kind, std::move(operands)});
}

Signal Circuit::atLeast(int bound, const Signals &operands, const std::vector<int> &weights) {
  std::map<Signal, std::int64_t> weightOf;
  std::int64_t needed = bound;
  for (std::size_t i = 0; i < operands.size(); ++i) {
    const int weight = weights.empty() ? 1 : weights[i];
    if (operands[i] == always)
      needed -= weight;
    else if (operands[i] != never && weight > 0)
      weightOf[operands[i]] += weight;
  }
  if (needed <= 0)
    return always;

  Gate gate{.kind = GateKind::AtLeast, .bound = static_cast<int>(needed)};
  std::int64_t total = 0;
  for (const auto &[operand, weight] : weightOf) {
    gate.operands.push_back(operand);
    gate.weights.push_back(static_cast<int>(std::min(weight, needed)));
    total += gate.weights.back();
  }
  if (total < needed)
    return never;
  const int lightest = std::ranges::min(gate.weights);
  if (lightest == needed)
    return any(std::move(gate.operands));
  return total - lightest < needed ? all(std::move(gate.operands)) : share(std::move(gate));
}

Signal Circuit::agree(const Signals &a, const Signals &b) {
  Signals differences;
  for (std::size_t i = 0; i < a.size(); ++i)
    differences.push_back(differ(a[i], b[i]));
  return ~any(std::move(differences));
}

Signal Circuit::like(const Gate &model, Signals operands) {
  return model.kind == GateKind::AtLeast ? atLeast(model.bound, operands, model.weights)
                                         : junction(model.kind, std::move(operands));
}

Signal Circuit::share(Gate gate) {
  auto mixed = static_cast<std::uint64_t>(gate.kind);
  for (const Signal operand : gate.operands)
    mixed = (std::rotl(mixed, 23) + operand.code()) * 0x9E3779B97F4A7C15U;
  const auto hash = static_cast<std::uint32_t>(mixed >> 32);
  if (2 * gates.size() >= byHash.size())
    growTable();
  Slot &slot = slotFor(hash, [&](GateId id) {
    const Gate &known = gates[id];
    return known.kind == gate.kind && known.operands == gate.operands &&
           known.bound == gate.bound && known.weights == gate.weights;
  });
  if (slot.id == 0) {
    slot = {hash, static_cast<GateId>(gates.size())};
    gates.push_back(std::move(gate));
  }
  return Signal::of(slot.id);
}

template <class Test> Circuit::Slot &Circuit::slotFor(std::uint32_t hash, const Test &isSame) {
  for (std::size_t place = hash;; ++place)
    if (Slot &slot = byHash[place & (byHash.size() - 1)];
        slot.id == 0 || (slot.hash == hash && isSame(slot.id)))
      return slot;
}

void Circuit::growTable() {
  for (const Slot old : std::exchange(byHash, std::vector<Slot>(4 * std::bit_ceil(gates.size()))))
    if (old.id != 0)
      slotFor(old.hash, [](GateId) { return false; }) = old;
}

Signals Circuit::addLoop(std::size_t count, const std::function<Signals(const Signals &)> &define) {
  const auto first = static_cast<GateId>(gates.size());
  Signals unknowns;
  for (std::size_t i = 0; i < count; ++i) {
    unknowns.push_back(Signal::of(static_cast<GateId>(gates.size())));
    gates.push_back({GateKind::Loop});
  }
  const Signals definitions = define(unknowns);
  for (std::size_t i = 0; i < count; ++i) {
    Gate &gate = gates[unknowns[i].gate()];
    gate.operands = {definitions[i]};
    gate.first = first;
    gate.last = static_cast<GateId>(gates.size() - 1);
  }
  return unknowns;
}

std::vector<GateId> Circuit::cone(std::span<const Signal> roots) const {
  // Each walk takes a new number, so none has to clear the marks.
  thread_local std::vector<std::uint64_t> marks;
  thread_local std::uint64_t walks = 0;
  marks.resize(std::max(marks.size(), gates.size()));
  const std::span visits(marks);
  const std::uint64_t walk = ++walks;
  std::vector<GateId> found;
  const auto reach = [&](Signal signal) {
    if (std::exchange(visits[signal.gate()], walk) != walk)
      found.push_back(signal.gate());
  };
  std::ranges::for_each(roots, reach);
  for (std::size_t next = 0; next < found.size();)
    std::ranges::for_each(gates[found[next++]].operands, reach);
  std::ranges::sort(found);
  return found;
}

std::size_t Circuit::wires(std::span<const GateId> cone) const {
  std::size_t count = 0;
  for (const GateId id : cone)
    count += gates[id].operands.size();
  return count;
}

Signals Circuit::conjuncts(Signal signal) const {
  Signals found;
  std::unordered_set<Signal> seen{always};
  Signals pending{signal};
  while (!pending.empty()) {
    const Signal next = pending.back();
    pending.pop_back();
    if (!seen.insert(next).second)
      continue;
    const Gate &gate = gates[next.gate()];
    if (gate.kind != (next.isNegated() ? GateKind::Or : GateKind::And))
      found.push_back(next);
    else
      for (const Signal operand : gate.operands)
        pending.push_back(operand.negatedIf(next.isNegated()));
  }
  std::ranges::sort(found);
  return found;
}

} // namespace al2lp::ground
