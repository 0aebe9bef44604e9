#pragma once

#include "Ground/Ledger.h"
#include "Ground/Task/Task.h"

namespace al2lp::ground {

/// Sets the task's groups to the guesses, each perhaps without its `exactlyOne`, that every
/// operator can be seen to keep by going through a few cases. That settles most groups in a
/// fraction of a solver's time, since a case counts the atoms where a solver would go through their
/// pairs.
void proveMutexesByCases(Task &task, std::vector<MutexGroup> guesses, Ledger &ledger);

} // namespace al2lp::ground
