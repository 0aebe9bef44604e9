#pragma once

#include "Step/Task/Task.h"

namespace al2lp::step {

/// Rewrites preconditions, effects and the goal by two laws that let a solver conclude more:
/// `c and x1 or ... or c and xn` is `c` where one `xi` always holds, and `p and not (p and q)` is
/// `p and not q`.
void factor(Task &task);

} // namespace al2lp::step
