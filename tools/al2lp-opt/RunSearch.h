#pragma once

#include "Passes/Pass.h"
#include "StateSpace/StateSpaceEngine.h"

namespace al2lp {

/// Runs the state-space engine on a lowered program, with no replay. Returns, as JSON, each plan
/// and bound that it reports, and its verdict.
std::string runSearch(Program lowered, const PassOptions &options, engine::Quality quality,
                      const statespace::Settings &settings);

} // namespace al2lp
