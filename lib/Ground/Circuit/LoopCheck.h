#pragma once

#include "Ground/Circuit/Circuit.h"

namespace al2lp::ground {

/// Tells which gates of a loop depend on its unknowns. The loop may still be growing. If none of
/// those gates is negated, the loop has a least fixed point.
class LoopCheck {
public:
  LoopCheck(const Circuit &circuit, GateId first) : circuit(circuit), firstGate(first) {}

  [[nodiscard]] GateId first() const { return firstGate; }
  /// The operands are gates of the loop, or earlier ones.
  bool negatesAnUnknown(std::span<const Signal> operands);

private:
  [[nodiscard]] bool isDependent(Signal signal) const {
    return signal.gate() >= firstGate && dependent[signal.gate() - firstGate];
  }

  const Circuit &circuit;
  GateId firstGate;
  /// For the gates from the first on, as far as they have been asked about.
  std::vector<bool> dependent;
};

} // namespace al2lp::ground
