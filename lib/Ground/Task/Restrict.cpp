#include "Ground/Task/Restrict.h"

#include <algorithm>

namespace al2lp::ground {

Task restrictedTo(const Task &task, const std::vector<bool> &kept) {
  Task result;
  result.level = task.level;
  result.policy = task.policy;
  result.roles = task.roles;
  result.choices = task.choices;
  std::vector<AtomIndex> renumbered(task.atoms.size());
  for (AtomIndex atom = 0; atom < task.atoms.size(); ++atom)
    if (kept[atom]) {
      renumbered[atom] = result.atoms.size();
      result.atoms.push_back(task.atoms[atom]);
    }
  result.circuit = Circuit(result.atoms.size() + result.choices.size());
  // A loop is copied whole, so an unused part of it may read an atom that is gone.
  Rewriter copy(task.circuit, result.circuit, [&](GateId id) -> std::optional<Signal> {
    if (const auto atom = atomOf(task, Signal::of(id)))
      return kept[*atom] ? signalOf(renumbered[*atom]) : never;
    if (const auto choice = choiceOf(task, Signal::of(id)))
      return signalOfChoice(result, *choice);
    return std::nullopt;
  });
  const auto isKept = [&](AtomIndex atom) { return kept[atom]; };

  for (const Operator &op : task.operators) {
    Operator &copied =
        result.operators.emplace_back(Operator{op.does, copy(op.precondition), {}, op.cost});
    for (const auto &[atom, value] : op.effects)
      if (kept[atom])
        copied.effects.push_back({renumbered[atom], copy(value)});
    for (Cost::Charge &charge : copied.cost.charges)
      charge.condition = copy(charge.condition);
  }
  result.valid = copy(task.valid);
  result.start = task.start;
  result.objective = task.objective;
  for (Signal *signal : endSignalsOf(result))
    *signal = copy(*signal);
  for (Signal *signal : startSignalsOf(result))
    *signal = copy(*signal);
  for (const auto &[name, taken, legal] : task.actions)
    result.actions.push_back({name, copy(taken), copy(legal)});
  for (const Signal &invariant : task.invariants)
    if (std::ranges::all_of(supportOf(task, {&invariant, 1}), isKept))
      result.invariants.push_back(copy(invariant));

  const auto restricted = [&](const std::vector<MutexGroup> &groups, std::size_t fewestAtoms) {
    std::vector<MutexGroup> left;
    for (const MutexGroup &group : groups) {
      MutexGroup rest{{}, group.exactlyOne && std::ranges::all_of(group.atoms, isKept)};
      for (const AtomIndex atom : group.atoms)
        if (kept[atom])
          rest.atoms.push_back(renumbered[atom]);
      if (rest.atoms.size() >= fewestAtoms)
        left.push_back(std::move(rest));
    }
    return left;
  };
  result.mutexes = restricted(task.mutexes, 2);
  result.variables = restricted(task.variables, 1);
  for (const auto &[name, signal] : task.names)
    if (const auto copied = copy.find(signal); copied && !copied->isConstant())
      result.names.emplace_back(name, *copied);
  return result;
}

} // namespace al2lp::ground
