#pragma once

#include "Step/Task/Samples.h"

namespace al2lp::step {

/// Groups that no sample refutes, guessed from the atoms' names: those that agree in some of their
/// arguments, and unions of two such groups that agree in the same values. Other atoms are grouped
/// by the samples alone.
std::vector<Group> guessGroups(const Task &task, const std::vector<States> &samples);

} // namespace al2lp::step
