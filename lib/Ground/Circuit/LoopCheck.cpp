#include "Ground/Circuit/LoopCheck.h"

#include <algorithm>

namespace al2lp::ground {

bool LoopCheck::negatesAnUnknown(std::span<const Signal> operands) {
  return std::ranges::any_of(operands, [&](Signal operand) {
    while (firstGate + dependent.size() <= operand.gate()) {
      const Gate &gate = circuit[static_cast<GateId>(firstGate + dependent.size())];
      dependent.push_back(
          gate.kind == GateKind::Loop ||
          std::ranges::any_of(gate.operands, [&](Signal read) { return isDependent(read); }));
    }
    return operand.isNegated() && isDependent(operand);
  });
}

} // namespace al2lp::ground
