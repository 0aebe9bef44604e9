#pragma once

#include "Ground/Ledger.h"
#include "Ground/Task/Samples.h"

namespace al2lp::ground {

/// An operator of `second` need never directly follow one of `first`.
struct Succession {
  std::vector<OperatorIndex> first;
  std::vector<OperatorIndex> second;
};

/// Move pruning: the successions that provably undo each other, or do no more than the second would
/// alone. No shortest plan has one.
std::vector<Succession> needlessSuccessions(Task &task, Ledger &ledger);

/// Partial-order reduction: the successions that can provably be swapped, each in one of its two
/// orders. Some shortest plan has none.
std::vector<Succession> commutingSuccessions(Task &task, Ledger &ledger);

/// Whether an operator often leaves a sampled state as it is.
bool oftenChangesNothing(const Task &task, const std::vector<States> &samples);

} // namespace al2lp::ground
