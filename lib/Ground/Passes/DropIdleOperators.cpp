// Removes the operators that change nothing and gain nothing. A plan without such a step is
// shorter, and no dearer.

#include "Ground/Passes/TaskPass.h"

namespace al2lp::ground {

bool dropIdleOperators(Task &task, TaskContext & /*context*/) {
  return task.level == Level::Operators && std::erase_if(task.operators, [](const Operator &op) {
                                             return op.effects.empty() && op.cost.least() >= 0;
                                           }) > 0;
}

} // namespace al2lp::ground
