#include "Step/Invariants/Prune.h"

#include "Step/Circuit/Budget.h"
#include "Step/Circuit/Rewriter.h"
#include "Step/Task/Simulator.h"

#include <algorithm>
#include <set>

namespace al2lp::step {
namespace {

constexpr std::int64_t reachabilityWork = 30'000'000;

/// Each atom's value in all reachable states: starts from the initial state, and lets an atom be
/// unknown once an action that may apply may change it.
std::vector<Truth> reachableValues(const Task &task) {
  States values = initialStates(task);
  const Signals roots = rootsOf(task);
  Evaluator evaluator(task.circuit, roots);

  struct Change {
    AtomIndex atom;
    Evaluator::Place precondition;
    Evaluator::Place value;
  };
  std::vector<Change> changes;
  for (const Action &action : task.actions)
    for (const auto &[atom, value] : action.effects)
      changes.push_back({atom, evaluator.place(action.precondition), evaluator.place(value)});

  Budget budget(reachabilityWork);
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

void fixConstants(Task &task) {
  const std::vector<Truth> values = reachableValues(task);
  Signals state = currentState(task);
  for (AtomIndex atom = 0; atom < state.size(); ++atom)
    if (values[atom] != Truth{})
      state[atom] = task.atoms[atom].initial ? always : never;
  Rewriter fixed = withInputs(task.circuit, state);

  for (Action &action : task.actions) {
    action.precondition = fixed(action.precondition);
    for (Effect &effect : action.effects)
      effect.value = action.precondition == never ? signalOf(effect.atom) : fixed(effect.value);
    std::erase_if(action.effects, [&](const Effect &effect) {
      return state[effect.atom].isConstant() || effect.value == signalOf(effect.atom);
    });
  }
  std::erase_if(task.actions, [](const Action &action) { return action.precondition == never; });
  task.valid = fixed(task.valid);
  task.goal = fixed(task.goal);
  for (Signal &invariant : task.invariants)
    invariant = fixed(invariant);
  renameGates(task, fixed);
  for (Group &group : task.groups)
    std::erase_if(group.atoms, [&](AtomIndex atom) { return state[atom] == never; });
}

std::vector<bool> relevantAtoms(const Task &task, Spare spare) {
  std::vector<Signals> effectsOn(task.atoms.size());
  Signals pending{task.valid, task.goal};
  for (const Action &action : task.actions) {
    pending.push_back(action.precondition);
    for (const auto &[atom, value] : action.effects)
      effectsOn[atom].push_back(value);
  }
  const auto nameOf = [&](AtomIndex atom) { return fluentOf(task.atoms[atom]).name(); };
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

/// The task over the kept atoms, in a new circuit that has no unused gate.
Task restrictedTo(const Task &task, const std::vector<bool> &kept) {
  Task result;
  result.sourceWires = task.sourceWires;
  std::vector<AtomIndex> renumbered(task.atoms.size());
  for (AtomIndex atom = 0; atom < task.atoms.size(); ++atom)
    if (kept[atom]) {
      renumbered[atom] = result.atoms.size();
      result.atoms.push_back(task.atoms[atom]);
      result.circuit.addInput();
    }
  // A loop is copied whole, so an unused part of it may read an atom that is gone.
  Rewriter copy(task.circuit, result.circuit, [&](GateId id) -> std::optional<Signal> {
    if (const auto atom = atomOf(task, Signal::of(id)))
      return kept[*atom] ? signalOf(renumbered[*atom]) : never;
    return std::nullopt;
  });
  const auto isKept = [&](AtomIndex atom) { return kept[atom]; };

  for (const Action &action : task.actions) {
    Action &copied = result.actions.emplace_back(Action{action.does, copy(action.precondition)});
    for (const auto &[atom, value] : action.effects)
      if (kept[atom])
        copied.effects.push_back({renumbered[atom], copy(value)});
  }
  result.valid = copy(task.valid);
  result.goal = copy(task.goal);
  for (const Signal &invariant : task.invariants)
    if (std::ranges::all_of(supportOf(task, {&invariant, 1}), isKept))
      result.invariants.push_back(copy(invariant));
  for (const Group &group : task.groups) {
    Group rest{{}, group.exactlyOne && std::ranges::all_of(group.atoms, isKept)};
    for (const AtomIndex atom : group.atoms)
      if (kept[atom])
        rest.atoms.push_back(renumbered[atom]);
    if (rest.atoms.size() > 1)
      result.groups.push_back(std::move(rest));
  }
  for (const auto &[name, signal] : task.names)
    if (const auto copied = copy.find(signal); copied && !copied->isConstant())
      result.names.emplace_back(name, *copied);
  return result;
}

} // namespace

void prune(Task &task, Spare spare) {
  fixConstants(task);
  task = restrictedTo(task, relevantAtoms(task, spare));
}

void dropIdleActions(Task &task) {
  std::erase_if(task.actions, [](const Action &action) { return action.effects.empty(); });
}

bool dropTwinActions(Task &task) {
  std::set<std::pair<Signal, std::vector<Effect>>> seen;
  return std::erase_if(task.actions, [&](const Action &action) {
           return !seen.emplace(action.precondition, action.effects).second;
         }) > 0;
}

} // namespace al2lp::step
