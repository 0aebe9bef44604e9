// Adds the mutex groups that only a solver can prove, by induction over one step. Only facts are
// added, so the reachable graph stays the same.

#include "Ground/Invariants/GuessMutexes.h"
#include "Ground/Invariants/Induction.h"
#include "Ground/Passes/TaskPass.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace al2lp::ground {

bool proveMutexes(Task &task, TaskContext &context) {
  std::map<std::vector<AtomIndex>, bool> known;
  std::vector<bool> isInVariable(task.atoms.size());
  for (const MutexGroup &group : task.mutexes) {
    known.emplace(group.atoms, group.exactlyOne);
    for (const AtomIndex atom : group.atoms)
      isInVariable[atom] = isInVariable[atom] || group.exactlyOne;
  }
  std::vector<MutexGroup> groups = guessMutexes(task, context.samplesOf(task), *context.ledger);
  dropSubsumed(groups, task.atoms.size());
  std::erase_if(groups, [&](const MutexGroup &group) {
    // That a second group over the same atoms always has one is costly to prove, and of little use.
    return known.contains(group.atoms) && (!group.exactlyOne || isInVariable[group.atoms.front()]);
  });

  std::vector<Hypothesis> guesses;
  for (const MutexGroup &group : groups) {
    const Signals members = signalsOf(group.atoms);
    guesses.push_back({known.contains(group.atoms) ? always : task.circuit.atMostOne(members)});
    guesses.push_back({group.exactlyOne ? task.circuit.any(members) : always, true});
  }
  if (guesses.empty())
    return false;

  const std::vector<bool> proved = inductive(task, guesses, *context.ledger);
  for (std::size_t i = 0; i < groups.size(); ++i)
    if (proved[2 * i])
      known[groups[i].atoms] = groups[i].exactlyOne && proved[(2 * i) + 1];
  task.mutexes.clear();
  for (const auto &[atoms, exactlyOne] : known)
    task.mutexes.push_back({atoms, exactlyOne});
  dropSubsumed(task.mutexes, task.atoms.size());
  if (std::ranges::count(proved, true) == 0)
    return false;
  context.ledger->found(fmt::format("{} mutex groups in all", task.mutexes.size()));
  return true;
}

} // namespace al2lp::ground
