// Where the goal fills n variables from n values that no two may share, it uses every value. Adds
// that to the goal, since a solver would need exponential time to see it. Every plan stays.

#include "Ground/Passes/TaskPass.h"

#include <algorithm>
#include <set>

namespace al2lp::ground {

bool completeMatchings(Task &task, TaskContext & /*context*/) {
  Signals goal = task.circuit.conjuncts(task.objective.goal);
  const auto isRuledOut = [&](AtomIndex atom) {
    return std::ranges::binary_search(goal, ~signalOf(atom));
  };

  // The variables that the goal forbids to be empty, and the atoms that can then fill them.
  std::set<AtomIndex> fillings;
  const auto isFilling = [&](AtomIndex atom) { return fillings.contains(atom); };
  std::size_t variables = 0;
  for (const MutexGroup &group : task.mutexes)
    if (group.exactlyOne && std::ranges::any_of(group.atoms, isRuledOut) &&
        std::ranges::none_of(group.atoms, isFilling)) {
      std::ranges::remove_copy_if(group.atoms, std::inserter(fillings, fillings.end()), isRuledOut);
      ++variables;
    }

  // Each value is a group among the fillings, or a filling that is in no such group.
  Signals uses;
  for (const MutexGroup &group : task.mutexes)
    if (std::ranges::all_of(group.atoms, isFilling)) {
      uses.push_back(task.circuit.any(signalsOf(group.atoms)));
      for (const AtomIndex atom : group.atoms)
        fillings.erase(atom);
    }
  std::ranges::transform(fillings, std::back_inserter(uses), signalOf);
  if (uses.size() != variables)
    return false;
  goal.insert(goal.end(), uses.begin(), uses.end());
  task.objective.goal = task.circuit.all(std::move(goal));
  return variables > 0;
}

} // namespace al2lp::ground
