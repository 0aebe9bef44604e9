// Removes the operators that change nothing and gain nothing. A plan without such a step is
// shorter, and no dearer.

#include "Ground/Passes/NeedsOperators.h"
#include "Ground/Passes/TaskPass.h"

namespace al2lp::ground {

bool dropIdleOperators(Task &task, TaskContext &context) {
  const auto isUseless = [](const Operator &op) {
    return op.effects.empty() && op.cost.least() >= 0;
  };
  return hasOperators(task, *context.ledger) && std::erase_if(task.operators, isUseless) > 0;
}

} // namespace al2lp::ground
