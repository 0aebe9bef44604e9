#pragma once

#include "Ground/Task/Task.h"

#include <set>

namespace al2lp::ground {

/// Small variables to keep beside the atoms `kept`, such as the place of whoever moves those.
std::vector<MutexGroup> companionsOf(const Task &task, std::set<AtomIndex> kept);

} // namespace al2lp::ground
