#include "Ground/Task/TaskVerifier.h"

#include "IR/Text.h"

#include <fmt/format.h>

#include <algorithm>

namespace al2lp::ground {
namespace {

using Violation = std::optional<std::string>;

template <class Items, class Key = std::identity>
bool isAscending(const Items &items, Key key = {}) {
  return std::ranges::adjacent_find(items, std::greater_equal(), key) == items.end();
}

Signals startRootsOf(const Task &task) {
  Signals roots{task.start};
  for (const StateAtom &atom : task.atoms)
    roots.push_back(atom.initial);
  for (const Cost::Charge &charge : task.objective.startCost.charges)
    roots.push_back(charge.condition);
  return roots;
}

Violation checkCircuit(const Task &task) {
  const Circuit &circuit = task.circuit;
  const std::size_t inputs = task.atoms.size() + task.choices.size();
  for (GateId id = 1; id <= inputs; ++id)
    if (id >= circuit.size() || circuit[id].kind != GateKind::Input)
      return "the circuit lacks an input for an atom or a choice";

  Signals roots = rootsOf(task);
  std::ranges::copy(startRootsOf(task), std::back_inserter(roots));
  std::ranges::copy(task.invariants, std::back_inserter(roots));
  if (std::ranges::any_of(roots, [&](Signal root) { return root.gate() >= circuit.size(); }))
    return "a signal is not in the circuit";
  const Gate *loop = nullptr;
  for (const GateId id : circuit.cone(roots)) {
    const Gate &gate = circuit[id];
    if (gate.kind == GateKind::Input && id > inputs)
      return "an input is neither an atom nor a choice";
    loop = gate.kind == GateKind::Loop ? &gate : loop;
    const auto negatesAnUnknown = [&](Signal operand) {
      return operand.isNegated() && circuit[operand].kind == GateKind::Loop &&
             operand.gate() >= loop->first;
    };
    if (loop != nullptr && id <= loop->last && std::ranges::any_of(gate.operands, negatesAnUnknown))
      return "a derived variable depends on itself through a negation";
  }
  if (readsChoice(task, {&task.valid, 1}) || readsChoice(task, task.invariants))
    return "a state's constraint or invariant reads a choice";
  if (!supportOf(task, startRootsOf(task)).empty())
    return "the start reads an atom";
  return std::nullopt;
}

Violation checkOperators(const Task &task) {
  for (const Operator &op : task.operators) {
    if (!isAscending(op.effects, &Effect::atom) ||
        (!op.effects.empty() && op.effects.back().atom >= task.atoms.size()))
      return "an operator's effects are out of order, or two are on one atom";
    if (!task.objective.hasCosts && op.cost != Cost())
      return "an operator has a cost, in a task without costs";
  }
  if (task.level == Level::TransitionSystem) {
    if (task.operators.size() != 1 || !task.operators.front().does.empty())
      return "a transition system has one step, which names no action";
    return task.variables.empty() ? Violation() : "a transition system has no variables";
  }
  if (!task.choices.empty() || !task.actions.empty() || task.start != always ||
      !std::ranges::all_of(startRootsOf(task), &Signal::isConstant))
    return "an operator task has no choices, and one initial state";
  return std::nullopt;
}

Violation checkGroups(const Task &task) {
  for (const auto *groups : {&task.mutexes, &task.variables})
    for (const MutexGroup &group : *groups) {
      if (group.atoms.empty() || !isAscending(group.atoms) ||
          group.atoms.back() >= task.atoms.size())
        return "a mutex group is empty, or its atoms are out of order";
      std::size_t holding = 0;
      for (const AtomIndex atom : group.atoms)
        holding +=
            task.atoms[atom].initial.isConstant() ? (task.atoms[atom].startsTrue() ? 1 : 0) : 2;
      if (holding > 1 || (holding == 0 && group.exactlyOne))
        return fmt::format("the group of `{}` does not hold in the initial state",
                           toText(task.atoms[group.atoms.front()].name));
    }
  std::vector<int> variableCounts(task.atoms.size());
  for (const MutexGroup &variable : task.variables)
    for (const AtomIndex atom : variable.atoms)
      ++variableCounts[atom];
  for (AtomIndex atom = 0; task.level == Level::Operators && atom < task.atoms.size(); ++atom)
    if (variableCounts[atom] != 1)
      return fmt::format("`{}` is not in exactly one variable", toText(task.atoms[atom].name));
  return std::nullopt;
}

} // namespace

std::optional<std::string> verify(const Task &task) {
  for (const auto check : {checkCircuit, checkOperators, checkGroups})
    if (Violation violation = check(task))
      return violation;
  return std::nullopt;
}

} // namespace al2lp::ground
