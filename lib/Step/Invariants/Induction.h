#pragma once

#include "Step/Task/Samples.h"

namespace al2lp::step {

/// Finds the groups that a few cases prove, by induction over one step.
void findGroups(Task &task, const std::vector<States> &samples);

/// Adds the groups that only a solver can prove. Returns whether there were any.
bool findSubtleGroups(Task &task, const std::vector<States> &samples);

/// Takes the effects from an idle step if they provably change no reachable state, as when they
/// only repeat the rules that hold within every state.
void settleIdleStep(Task &task, const std::vector<States> &samples);

} // namespace al2lp::step
