// Finds mutex groups that a few cases prove, by induction over one step. Random walks say which to
// try. Only facts are added, so the reachable graph stays the same.

#include "Ground/Invariants/GuessMutexes.h"
#include "Ground/Invariants/MutexesByCases.h"
#include "Ground/Passes/TaskPass.h"

#include <fmt/format.h>

#include <algorithm>

namespace al2lp::ground {

bool findMutexes(Task &task, TaskContext &context) {
  const std::vector<MutexGroup> known = task.mutexes;
  proveMutexesByCases(task, guessMutexes(task, context.samplesOf(task), *context.ledger),
                      *context.ledger);
  for (const MutexGroup &group : known)
    if (const auto same = std::ranges::find(task.mutexes, group.atoms, &MutexGroup::atoms);
        same == task.mutexes.end())
      task.mutexes.push_back(group);
    else
      same->exactlyOne = same->exactlyOne || group.exactlyOne;
  dropSubsumed(task.mutexes, task.atoms.size());
  context.ledger->found(fmt::format("{} mutex groups", task.mutexes.size()));
  return task.mutexes != known;
}

} // namespace al2lp::ground
