// Makes the target score part of the goal, and forgets the scores:
//
//   goal terminal, target 75      becomes      goal terminal and (score(75) or score(100))
//
// The plans stay the same, and later passes may prune what only other scores need.

#include "Ground/Passes/TaskPass.h"

namespace al2lp::ground {

bool aimAtTarget(Task &task, TaskContext & /*context*/) {
  Objective &objective = task.objective;
  if (!objective.target)
    return false;
  objective.goal = goalWithScore(task, *objective.target);
  objective.scores.clear();
  objective.countedRoles.clear();
  objective.target.reset();
  return true;
}

} // namespace al2lp::ground
