#pragma once

#include "Ground/Ledger.h"
#include "Ground/Task/Samples.h"

namespace al2lp::ground {

/// Groups that no sample refutes, guessed from the atoms' names: those that agree in some of their
/// arguments, and unions of two such groups that agree in the same values. Other atoms are grouped
/// by the samples alone. An atom whose first value is chosen is in none.
std::vector<MutexGroup> guessMutexes(const Task &task, const std::vector<States> &samples,
                                     Ledger &ledger);

/// Drops the groups that a larger one implies.
void dropSubsumed(std::vector<MutexGroup> &groups, std::size_t atomCount);

} // namespace al2lp::ground
