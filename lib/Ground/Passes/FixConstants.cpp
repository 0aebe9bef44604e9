// Finds the atoms that never change, by relaxed reachability in three-valued logic, and puts their
// values for them. Operators that then never apply go. The reachable graph stays the same.

#include "Ground/Passes/TaskPass.h"
#include "Ground/Task/Simulator.h"

#include <algorithm>

namespace al2lp::ground {
namespace {

/// Each atom's value in all reachable states: starts from the initial state, and lets an atom be
/// unknown once an operator that may apply may change it.
std::vector<Truth> reachableValues(const Task &task, Ledger &ledger) {
  States values = initialStates(task);
  const Signals roots = rootsOf(task);
  Evaluator evaluator(task.circuit, roots);

  struct Change {
    AtomIndex atom;
    Evaluator::Place precondition;
    Evaluator::Place value;
  };
  std::vector<Change> changes;
  for (const Operator &op : task.operators)
    for (const auto &[atom, value] : op.effects)
      changes.push_back({atom, evaluator.place(op.precondition), evaluator.place(value)});

  Budget budget(limit::relaxedReachability, ledger);
  while (budget.spend(evaluator.cost() + changes.size())) {
    evaluator.run(values);
    for (const Change &change : changes)
      if (evaluator.read(change.precondition).possibly != 0 &&
          evaluator.read(change.value) != values[change.atom])
        values[change.atom] = {};
    if (std::erase_if(changes, [&](const Change &c) { return values[c.atom] == Truth{}; }) == 0)
      return values;
  }
  return std::vector<Truth>(task.atoms.size());
}

} // namespace

bool fixConstants(Task &task, TaskContext &context) {
  const std::vector<Truth> values = reachableValues(task, *context.ledger);
  Signals state = currentState(task);
  for (AtomIndex atom = 0; atom < state.size(); ++atom)
    if (values[atom] != Truth{})
      state[atom] = task.atoms[atom].initial;
  const Signals before = rootsOf(task);
  Rewriter fixed = withInputs(task.circuit, state);

  for (Signal *condition : conditionsOf(task))
    *condition = fixed(*condition);
  for (Operator &op : task.operators) {
    for (Effect &effect : op.effects)
      effect.value = op.precondition == never ? signalOf(effect.atom) : fixed(effect.value);
    std::erase_if(op.effects, [&](const Effect &effect) {
      return state[effect.atom].isConstant() || effect.value == signalOf(effect.atom);
    });
  }
  task.valid = fixed(task.valid);
  for (Signal &invariant : task.invariants)
    invariant = fixed(invariant);
  dropSettled(task);
  renameGates(task, fixed);
  for (MutexGroup &group : task.mutexes)
    std::erase_if(group.atoms, [&](AtomIndex atom) { return state[atom] == never; });
  std::erase_if(task.mutexes, [](const MutexGroup &group) { return group.atoms.empty(); });
  return rootsOf(task) != before;
}

} // namespace al2lp::ground
