#pragma once

#include "Encoders/Encoder.h"
#include "Ground/Heuristics/AdditiveHeuristic.h"

namespace al2lp::ground {

/// Counts the work down as steps do it, and demands that none is left in the last state. A step
/// that does no work is then seen to need a longer plan, wherever it stands.
void encodeCountdown(const AdditiveHeuristic &heuristic, Encoder &encoder);

} // namespace al2lp::ground
