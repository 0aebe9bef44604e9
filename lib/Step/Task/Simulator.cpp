#include "Step/Task/Simulator.h"

namespace al2lp::step {

States initialStates(const Task &task) {
  States states;
  states.reserve(task.atoms.size());
  for (const StateAtom &atom : task.atoms)
    states.push_back(Truth::exactly(atom.initial ? allLanes : 0));
  return states;
}

Lanes differences(const States &a, const States &b) {
  Lanes lanes = 0;
  for (AtomIndex atom = 0; atom < a.size(); ++atom)
    lanes |= a[atom].surely ^ b[atom].surely;
  return lanes;
}

Simulator::Simulator(const Task &task)
    : task(task), evaluator(task.circuit, rootsOf(task)), random(task.atoms.size()) {
  for (const Action &action : task.actions)
    preconditions.push_back(evaluator.place(action.precondition));
}

void Simulator::enter(States states) {
  current = std::move(states);
  evaluator.run(current);
}

Lanes Simulator::allows(const Choice &choice) const {
  Lanes lanes = 0;
  forEachLane(choice.lanes,
              [&](std::size_t bit) { lanes |= allows(choice.actions[bit]).surely & lane(bit); });
  return lanes;
}

Simulator::Choice Simulator::choose() {
  const Lanes valid = valueOf(task.valid).surely;
  std::array<std::size_t, laneCount> counts{};
  for (ActionIndex action = 0; action < preconditions.size(); ++action)
    forEachLane(allows(action).surely & valid, [&](std::size_t bit) { ++counts[bit]; });

  Choice choice;
  for (std::size_t bit = 0; bit < laneCount; ++bit)
    if (counts[bit] > 0) {
      counts[bit] = 1 + (random() % counts[bit]);
      choice.lanes |= lane(bit);
    }
  for (ActionIndex action = 0; action < preconditions.size(); ++action)
    forEachLane(allows(action).surely & valid, [&](std::size_t bit) {
      if (--counts[bit] == 0)
        choice.actions[bit] = action;
    });
  return choice;
}

States Simulator::after(const Choice &choice) const {
  States next = current;
  for (Lanes left = choice.lanes; left != 0;) {
    const ActionIndex action = choice.actions[static_cast<std::size_t>(std::countr_zero(left))];
    Lanes taking = 0;
    forEachLane(left,
                [&](std::size_t bit) { taking |= choice.actions[bit] == action ? lane(bit) : 0; });
    for (const auto &[atom, value] : task.actions[action].effects)
      next[atom] = Truth::exactly((next[atom].surely & ~taking) | (valueOf(value).surely & taking));
    left &= ~taking;
  }
  return next;
}

} // namespace al2lp::step
