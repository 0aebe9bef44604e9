#pragma once

#include "Ground/Task/Task.h"

namespace al2lp::ground {

/// The image of each atom.
using Permutation = std::vector<AtomIndex>;

/// Generators of a group of structural symmetries. Each maps variables to variables and operators
/// to operators of the same cost, and keeps the objective, `valid` and `alsoKept`. It need not keep
/// the initial state. That holds under axioms and conditional effects.
///
/// `spend` is told of the work as it is done. Once it says no, the group found so far is returned.
std::vector<Permutation> findAutomorphisms(const Task &task, Signal alsoKept,
                                           const std::function<bool(std::int64_t)> &spend);

} // namespace al2lp::ground
