#pragma once

#include "Step/Task/Task.h"

#include <set>

namespace al2lp::step {

/// Small variables to keep beside the atoms `kept`, such as the place of whoever moves those.
std::vector<Group> companionsOf(const Task &task, std::set<AtomIndex> kept);

} // namespace al2lp::step
