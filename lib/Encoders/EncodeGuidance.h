#pragma once

#include "Encoders/Encoder.h"
#include "Ground/Heuristics/Guidance.h"

namespace al2lp::ground {

/// Adds the rules that tell a solver what is proved of the plans.
void encodeGuidance(const Guidance &guidance, Encoder &encoder);

} // namespace al2lp::ground
