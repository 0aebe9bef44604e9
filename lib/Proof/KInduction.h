#pragma once

#include "Ground/Task/Task.h"
#include "Solver/Work.h"

namespace al2lp::proof {

/// Decides by k-induction whether a task has a plan of any length, unless the hook ends it first.
/// It suits a goal that a few steps' reasoning shows out of reach, however many states there are.
bool hasPlanByInduction(const ground::Task &task, const WorkHook &onWork);

/// The depths that are worth trying grow by a half, since each starts the solver anew.
inline int nextDepth(int depth) { return depth + 1 + (depth / 2); }

} // namespace al2lp::proof
