#pragma once

#include "Step/Samples.h"

namespace al2lp::step {

/// Adds the groups that can be proved by induction over one step. If it can be proved that an idle
/// step changes nothing, that step loses its effects.
void findInvariants(Task &task, const std::vector<States> &samples);

} // namespace al2lp::step
