#pragma once

#include "Driver/Search/Search.h"
#include "Driver/Solve.h"

namespace al2lp {

/// The strategies that race, one for each thread. The first is the best one alone.
std::vector<Strategy> portfolio(const Program &lowered, const SolveOptions &options);

} // namespace al2lp
