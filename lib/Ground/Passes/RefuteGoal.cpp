// Makes the goal false if the mutex groups and invariants provably rule out every goal state.

#include "Ground/Circuit/Houdini.h"
#include "Ground/Passes/TaskPass.h"

namespace al2lp::ground {

bool refuteGoal(Task &task, TaskContext &context) {
  Signal &goal = task.objective.goal;
  const Signal known = task.start == never ? never : knownOfStates(task);
  if (goal == never || !proves(task.circuit, known, ~goal, *context.ledger))
    return false;
  goal = never;
  context.ledger->found("no reachable state meets the goal");
  return true;
}

} // namespace al2lp::ground
