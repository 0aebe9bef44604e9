#include "Step/Task/Task.h"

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

std::size_t wiresOf(const Task &task) {
  return task.circuit.wires(task.circuit.cone(rootsOf(task)));
}

Signals currentState(const Task &task) {
  Signals state(task.atoms.size());
  for (AtomIndex atom = 0; atom < state.size(); ++atom)
    state[atom] = signalOf(atom);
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

Change changeOf(Circuit &circuit, Signal effect, Signal atom) {
  Signals causes;
  Signals keeps;
  const bool isDisjunction = circuit[effect].kind == GateKind::Or && !effect.isNegated();
  for (const Signal way : isDisjunction ? circuit[effect].operands : Signals{effect}) {
    const bool isConjunction = circuit[way].kind == GateKind::And && !way.isNegated();
    Signals rest = isConjunction ? circuit[way].operands : Signals{way};
    if (std::erase(rest, atom) > 0)
      keeps.push_back(circuit.all(std::move(rest)));
    else
      causes.push_back(way);
  }
  return {keeps.empty() ? effect : circuit.any(causes), ~circuit.any(keeps)};
}

void renameGates(Task &task, const Rewriter &rewriter) {
  for (auto &[name, signal] : task.names)
    signal = rewriter.find(signal).value_or(signal);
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

} // namespace al2lp::step
