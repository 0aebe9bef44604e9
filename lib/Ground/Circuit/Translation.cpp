#include "Ground/Circuit/Translation.h"

#include <algorithm>

namespace al2lp::ground {

Translation::Translation(const Circuit &circuit, std::span<const Signal> roots)
    : circuit(circuit), cone(circuit.cone(roots)), uses(cone.size() + 1) {
  program.lastAtom = static_cast<GroundAtom>(cone.size());
  for (const Signal root : roots)
    uses[std::abs(literalOf(root))] += 2;
  for (const GateId id : cone)
    for (const Signal operand : circuit[id].operands) {
      const GateKind kind = circuit[operand].kind;
      const bool mayInline = circuit[id].kind == GateKind::Loop
                                 ? kind == GateKind::And || kind == GateKind::Or
                                 : circuit[id].kind == GateKind::Or && kind == GateKind::And;
      uses[std::abs(literalOf(operand))] += mayInline && !operand.isNegated() ? 1 : 2;
    }
  for (const GateId id : cone)
    if (!isInlined(Signal::of(id)))
      define(literalOf(Signal::of(id)), circuit[id]);
}

GroundLiteral Translation::literalOf(Signal signal) const {
  const auto found = std::ranges::lower_bound(cone, signal.gate());
  if (found == cone.end() || *found != signal.gate())
    return 0;
  const auto atom = static_cast<GroundAtom>(found - cone.begin() + 1);
  return signal.isNegated() ? -atom : atom;
}

std::vector<GroundLiteral> Translation::literalsOf(std::span<const Signal> signals) const {
  std::vector<GroundLiteral> literals(signals.size());
  std::ranges::transform(signals, literals.begin(), [&](Signal s) { return literalOf(s); });
  return literals;
}

bool Translation::isInlined(Signal operand) const {
  return uses[std::abs(literalOf(operand))] == 1;
}

void Translation::define(GroundAtom atom, const Gate &gate) {
  if (gate.kind == GateKind::Input)
    program.rules.push_back({.head = atom, .isChoice = true});
  else if (gate.kind == GateKind::And || gate.kind == GateKind::AtLeast)
    program.rules.push_back({atom, literalsOf(gate.operands), gate.weights, gate.bound});
  else
    for (const Signal operand : gate.operands)
      if (isInlined(operand))
        define(atom, circuit[operand]);
      else
        program.rules.push_back({atom, {literalOf(operand)}});
}

} // namespace al2lp::ground
