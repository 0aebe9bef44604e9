#pragma once

#include "Step/Task/Task.h"

namespace al2lp::step {

/// Where the goal fills n variables from n values that no two may share, it uses every value. Adds
/// that to the goal, since a solver would need exponential time to see it. Every plan stays.
void completeMatchings(Task &task);

} // namespace al2lp::step
