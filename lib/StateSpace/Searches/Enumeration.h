#pragma once

#include "StateSpace/SearchSpace.h"

/// The searches that need every path, and so cannot prune by symmetry or by a heuristic.
namespace al2lp::statespace {

/// Reports the best plan of exactly `query.horizon` steps.
engine::Verdict findAtHorizon(SearchSpace &space, const engine::Query &query,
                              engine::Supervisor &supervisor);

engine::Verdict listPlans(SearchSpace &space, const engine::Listing &listing,
                          engine::Supervisor &supervisor);

} // namespace al2lp::statespace
