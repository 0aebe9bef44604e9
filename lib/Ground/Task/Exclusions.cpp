#include "Ground/Task/Exclusions.h"

#include <algorithm>

namespace al2lp::ground {

Exclusions::Exclusions(const Task &task) : task(task), groupsByAtom(task.atoms.size()) {
  for (std::size_t group = 0; group < task.mutexes.size(); ++group)
    for (const AtomIndex atom : task.mutexes[group].atoms)
      groupsByAtom[atom].push_back(group);
}

void Exclusions::makeTrue(States &states, AtomIndex atom, Lanes lanes) const {
  for (const std::size_t group : groupsOf(atom))
    for (const AtomIndex rival : task.mutexes[group].atoms)
      if (rival != atom)
        states[rival].possibly &= ~lanes;
  states[atom].surely |= lanes;
}

void Exclusions::assign(States &states, const MutexGroup &variable, std::size_t value,
                        Lanes lanes) const {
  if (value < variable.atoms.size())
    makeTrue(states, variable.atoms[value], lanes);
  else
    for (const AtomIndex atom : variable.atoms)
      states[atom].possibly &= ~lanes;
}

Lanes takeContradictions(States &states) {
  Lanes contradictory = 0;
  for (Truth &value : states) {
    contradictory |= value.surely & ~value.possibly;
    value.possibly |= value.surely;
  }
  return contradictory;
}

std::vector<MutexGroup> patternVariables(const Task &task) {
  std::vector<MutexGroup> variables;
  std::ranges::copy_if(task.mutexes, std::back_inserter(variables), [](const MutexGroup &group) {
    return group.valueCount() > 3 || group.exactlyOne;
  });
  std::ranges::stable_partition(variables, &MutexGroup::exactlyOne);
  std::vector<bool> covered(task.atoms.size());
  for (const MutexGroup &variable : variables)
    for (const AtomIndex atom : variable.atoms)
      covered[atom] = true;
  for (AtomIndex atom = 0; atom < covered.size(); ++atom)
    if (!covered[atom] && task.atoms[atom].initial.isConstant())
      variables.push_back({{atom}});
  return variables;
}

} // namespace al2lp::ground
