#include "Step/Task/Exclusions.h"

#include <algorithm>

namespace al2lp::step {

Exclusions::Exclusions(const Task &task) : task(task), groupsByAtom(task.atoms.size()) {
  for (std::size_t group = 0; group < task.groups.size(); ++group)
    for (const AtomIndex atom : task.groups[group].atoms)
      groupsByAtom[atom].push_back(group);
}

void Exclusions::makeTrue(States &states, AtomIndex atom, Lanes lanes) const {
  for (const std::size_t group : groupsOf(atom))
    for (const AtomIndex rival : task.groups[group].atoms)
      if (rival != atom)
        states[rival].possibly &= ~lanes;
  states[atom].surely |= lanes;
}

void Exclusions::assign(States &states, const Group &variable, std::size_t value,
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

std::vector<Group> variablesOf(const Task &task) {
  std::vector<Group> variables;
  std::ranges::copy_if(task.groups, std::back_inserter(variables), [](const Group &group) {
    return group.valueCount() > 3 || group.exactlyOne;
  });
  std::ranges::stable_partition(variables, &Group::exactlyOne);
  std::vector<bool> covered(task.atoms.size());
  for (const Group &variable : variables)
    for (const AtomIndex atom : variable.atoms)
      covered[atom] = true;
  for (AtomIndex atom = 0; atom < covered.size(); ++atom)
    if (!covered[atom])
      variables.push_back({{atom}});
  return variables;
}

} // namespace al2lp::step
