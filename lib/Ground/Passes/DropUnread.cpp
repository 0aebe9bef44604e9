// Removes the atoms on which no precondition, constraint, cost, score or goal depends, now or after
// any steps. States that differ only in those have the same futures, so each merged state is worth
// what they were.

#include "Ground/Passes/TaskPass.h"
#include "Ground/Task/Restrict.h"

#include <fmt/format.h>

namespace al2lp::ground {
namespace {

/// Whether an atom stays because another of its name does.
enum class Spare : std::uint8_t { Nothing, LikeAtoms };

std::vector<bool> relevantAtoms(Task &task, Spare spare) {
  std::vector<Signals> effectsOn(task.atoms.size());
  Signals pending{task.valid};
  for (const Signal *condition : conditionsOf(task))
    pending.push_back(*condition);
  for (const Action &action : task.actions)
    pending.push_back(action.taken);
  for (const Operator &op : task.operators)
    for (const auto &[atom, value] : op.effects)
      effectsOn[atom].push_back(value);
  const auto nameOf = [&](AtomIndex atom) { return task.atoms[atom].name.name(); };
  std::unordered_map<Name, Signals> spared;
  for (AtomIndex atom = 0; spare == Spare::LikeAtoms && atom < task.atoms.size(); ++atom)
    if (!effectsOn[atom].empty())
      spared[nameOf(atom)].push_back(signalOf(atom));

  std::vector<bool> reached(task.circuit.size());
  while (!pending.empty()) {
    const Signal signal = pending.back();
    pending.pop_back();
    if (reached[signal.gate()])
      continue;
    reached[signal.gate()] = true;
    const auto atom = atomOf(task, signal);
    const Signals &inputs = atom ? effectsOn[*atom] : task.circuit[signal].operands;
    pending.insert(pending.end(), inputs.begin(), inputs.end());
    if (const auto alike = atom ? spared.extract(nameOf(*atom)) : decltype(spared)::node_type())
      pending.insert(pending.end(), alike.mapped().begin(), alike.mapped().end());
  }
  return {reached.begin() + 1, reached.begin() + 1 + std::ssize(task.atoms)};
}

bool dropUnread(Task &task, TaskContext &context, Spare spare) {
  const std::size_t before = task.atoms.size();
  task = restrictedTo(task, relevantAtoms(task, spare));
  if (task.atoms.size() == before)
    return false;
  context.samples.clear();
  context.ledger->found(fmt::format("{} of {} atoms matter", task.atoms.size(), before));
  return true;
}

} // namespace

/// An atom that nothing reads stays if another of its name does, as it may complete a mutex group.
bool dropUnreadFluents(Task &task, TaskContext &context) {
  return dropUnread(task, context, Spare::LikeAtoms);
}

bool dropUnreadAtoms(Task &task, TaskContext &context) {
  return dropUnread(task, context, Spare::Nothing);
}

} // namespace al2lp::ground
