#pragma once

#include "Search/Search.h"

namespace al2lp {

struct SolveOptions {
  PassOptions passes;
  std::optional<PlanPromise> plans = {};
  /// How many plans are wanted; 0 for all.
  std::size_t count = 1;
  /// How many searches race, if one plan is wanted.
  std::size_t threads = 1;
};

/// The strategies that race, one for each thread. The first is the best one alone.
std::vector<Strategy> portfolio(const Program &lowered, const SolveOptions &options);

} // namespace al2lp
