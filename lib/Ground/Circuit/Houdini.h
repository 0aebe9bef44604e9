#pragma once

#include "Ground/Circuit/Circuit.h"
#include "Ground/Ledger.h"

namespace al2lp::ground {

struct Conjecture {
  Signal shown;
  /// What every conjecture may rely on for as long as this one stands.
  Signal assumed = always;
};

/// The Houdini algorithm: drops conjectures until, for all inputs, the premise and what the rest
/// assume imply what the rest show. Returns which are left; none, if the solver's budget runs out
/// first.
std::vector<bool> prove(Circuit &circuit, Signal premise, std::span<const Conjecture> conjectures,
                        Ledger &ledger);

/// Whether the premise provably implies the conclusion.
inline bool proves(Circuit &circuit, Signal premise, Signal conclusion, Ledger &ledger) {
  const Conjecture only{conclusion};
  return prove(circuit, premise, {&only, 1}, ledger).front();
}

} // namespace al2lp::ground
