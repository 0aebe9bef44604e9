#pragma once

#include "Step/Circuit/Circuit.h"

namespace al2lp::step {

struct Claim {
  Signal shown;
  /// What every claim may rely on for as long as this one stands.
  Signal assumed = always;
};

/// Drops claims until, for all inputs, the premise and what the rest assume imply what the rest
/// show. Returns which are left; none, if the solver's budget runs out first.
std::vector<bool> prove(Circuit &circuit, Signal premise, std::span<const Claim> claims);

} // namespace al2lp::step
