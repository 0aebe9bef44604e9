#include "Step/Task.h"

#include "IR/Builtins.h"

#include <algorithm>

namespace al2lp::step {

Term fluentOf(const StateAtom &atom) {
  return atom.name.name() == builtin::holds ? atom.name.arguments().front() : atom.name;
}

Signals signalsOf(std::span<const AtomIndex> atoms) {
  Signals signals(atoms.size());
  std::ranges::transform(atoms, signals.begin(), signalOf);
  return signals;
}

std::optional<AtomIndex> atomOf(const Task &task, Signal signal) {
  if (signal.isConstant() || signal.gate() > task.atoms.size())
    return std::nullopt;
  return signal.gate() - 1;
}

std::vector<AtomIndex> supportOf(const Task &task, std::span<const Signal> roots) {
  std::vector<AtomIndex> atoms;
  for (const GateId id : task.circuit.cone(roots))
    if (const auto atom = atomOf(task, Signal::of(id)))
      atoms.push_back(*atom);
  return atoms;
}

Signals currentState(const Task &task) {
  Signals state(task.atoms.size());
  for (AtomIndex atom = 0; atom < state.size(); ++atom)
    state[atom] = signalOf(atom);
  return state;
}

Signals initialState(const Task &task) {
  Signals state;
  for (const StateAtom &atom : task.atoms)
    state.push_back(atom.initial ? always : never);
  return state;
}

Signals stateAfter(const Task &task, const Action &action) {
  Signals state = currentState(task);
  for (const auto &[atom, value] : action.effects)
    state[atom] = value;
  return state;
}

Signal valueAfter(const Action &action, AtomIndex atom) {
  const auto found = std::ranges::lower_bound(action.effects, atom, {}, &Effect::atom);
  return found != action.effects.end() && found->atom == atom ? found->value : signalOf(atom);
}

Signals rootsOf(const Task &task) {
  Signals roots{task.valid, task.goal};
  for (const Action &action : task.actions) {
    roots.push_back(action.precondition);
    for (const Effect &effect : action.effects)
      roots.push_back(effect.value);
  }
  return roots;
}

Signal knownOfStates(Task &task) {
  Signals known = task.invariants;
  known.push_back(task.valid);
  for (const Group &group : task.groups) {
    const Signals members = signalsOf(group.atoms);
    known.push_back(task.circuit.atMostOne(members));
    if (group.exactlyOne)
      known.push_back(task.circuit.any(members));
  }
  return task.circuit.all(known);
}

std::vector<std::vector<std::size_t>> groupsByAtom(const Task &task) {
  std::vector<std::vector<std::size_t>> groups(task.atoms.size());
  for (std::size_t group = 0; group < task.groups.size(); ++group)
    for (const AtomIndex atom : task.groups[group].atoms)
      groups[atom].push_back(group);
  return groups;
}

} // namespace al2lp::step
