#pragma once

#include "Step/Encoding/Encoder.h"
#include "Step/Guidance/Workload.h"

namespace al2lp::step {

/// Counts the work down as steps do it, and demands that none is left in the last state. A step
/// that does no work is then seen to need a longer plan, wherever it stands.
void encodeCountdown(const Workload &workload, Encoder &encoder);

} // namespace al2lp::step
