#pragma once

#include "Step/Task/Task.h"

namespace al2lp::step {

/// Simplifies preconditions, effects and the goal by going through the values of each group: a
/// gate that they decide becomes a constant or one atom. An effect may also rely on its action's
/// precondition. Reachable states behave as before.
void simplifyByCases(Task &task);

} // namespace al2lp::step
