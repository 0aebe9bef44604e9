// Keeps the first of each set of operators that have the same precondition, effects and cost. It
// can stand for the others in any plan.

#include "Ground/Passes/TaskPass.h"

#include <set>

namespace al2lp::ground {

bool mergeTwinOperators(Task &task, TaskContext & /*context*/) {
  std::set<std::tuple<Signal, std::vector<Effect>, Cost>> seen;
  return std::erase_if(task.operators, [&](const Operator &op) {
           return !seen.emplace(op.precondition, op.effects, op.cost).second;
         }) > 0;
}

} // namespace al2lp::ground
