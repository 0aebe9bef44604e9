#pragma once

#include "Step/Task/Task.h"

namespace al2lp::step {

/// Sets the task's groups to the guesses, each perhaps without its `exactlyOne`, that every action
/// can be seen to keep by going through a few cases. That settles most groups in a fraction of a
/// solver's time, since a case counts the atoms where a solver would go through their pairs.
void proveGroupsByCases(Task &task, std::vector<Group> guesses);

} // namespace al2lp::step
