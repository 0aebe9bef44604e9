#include "Ground/Task/Task.h"

#include <algorithm>
#include <utility>

namespace al2lp::ground {
namespace {

// In these, `AnyTask` is a task that may be const.

template <class AnyTask, class Visit> void forEachEndSignal(AnyTask &task, const Visit &visit) {
  visit(task.objective.goal);
  for (auto &score : task.objective.scores)
    visit(score.holds);
  for (auto &charge : task.objective.endCost.charges)
    visit(charge.condition);
}

template <class AnyTask, class Visit> void forEachCondition(AnyTask &task, const Visit &visit) {
  forEachEndSignal(task, visit);
  for (auto &op : task.operators) {
    visit(op.precondition);
    for (auto &charge : op.cost.charges)
      visit(charge.condition);
  }
  for (auto &action : task.actions)
    visit(action.legal);
}

void fold(Cost &cost) {
  for (const auto &[condition, amount] : std::exchange(cost.charges, {}))
    cost.add(condition, amount);
}

} // namespace

void Cost::add(Signal condition, std::int64_t amount) {
  if (condition == always)
    fixed += amount;
  else if (condition != never && amount != 0)
    charges.push_back({condition, amount});
}

std::int64_t Cost::least() const {
  std::int64_t total = fixed;
  for (const Charge &charge : charges)
    total += std::min<std::int64_t>(charge.amount, 0);
  return total;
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

std::optional<std::size_t> choiceOf(const Task &task, Signal signal) {
  const std::size_t first = task.atoms.size() + 1;
  if (signal.gate() < first || signal.gate() >= first + task.choices.size())
    return std::nullopt;
  return signal.gate() - first;
}

bool readsChoice(const Task &task, std::span<const Signal> roots) {
  return !task.choices.empty() && std::ranges::any_of(task.circuit.cone(roots), [&](GateId id) {
    return choiceOf(task, Signal::of(id)).has_value();
  });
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

Signals stateAfter(const Task &task, const Operator &op) {
  Signals state = currentState(task);
  for (const auto &[atom, value] : op.effects)
    state[atom] = value;
  return state;
}

Signal valueAfter(const Operator &op, AtomIndex atom) {
  const auto found = std::ranges::lower_bound(op.effects, atom, {}, &Effect::atom);
  return found != op.effects.end() && found->atom == atom ? found->value : signalOf(atom);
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

std::vector<Signal *> startSignalsOf(Task &task) {
  std::vector<Signal *> signals{&task.start};
  for (StateAtom &atom : task.atoms)
    signals.push_back(&atom.initial);
  for (Cost::Charge &charge : task.objective.startCost.charges)
    signals.push_back(&charge.condition);
  return signals;
}

std::vector<Signal *> endSignalsOf(Task &task) {
  std::vector<Signal *> signals;
  forEachEndSignal(task, [&](Signal &signal) { signals.push_back(&signal); });
  return signals;
}

std::vector<Signal *> conditionsOf(Task &task) {
  std::vector<Signal *> conditions;
  forEachCondition(task, [&](Signal &condition) { conditions.push_back(&condition); });
  return conditions;
}

Signals rootsOf(const Task &task) {
  Signals roots{task.valid};
  forEachCondition(task, [&](Signal condition) { roots.push_back(condition); });
  for (const Operator &op : task.operators)
    for (const Effect &effect : op.effects)
      roots.push_back(effect.value);
  return roots;
}

Signals allSignalsOf(const Task &task) {
  Signals roots = rootsOf(task);
  roots.push_back(task.start);
  roots.insert(roots.end(), task.invariants.begin(), task.invariants.end());
  for (const StateAtom &atom : task.atoms)
    roots.push_back(atom.initial);
  for (const Action &action : task.actions)
    roots.push_back(action.taken);
  for (const Cost::Charge &charge : task.objective.startCost.charges)
    roots.push_back(charge.condition);
  return roots;
}

void dropSettled(Task &task) {
  if (task.level == Level::Operators)
    std::erase_if(task.operators, [](const Operator &op) { return op.precondition == never; });
  for (Operator &op : task.operators)
    fold(op.cost);
  fold(task.objective.startCost);
  fold(task.objective.endCost);
  std::erase_if(task.objective.scores, [](const Score &score) { return score.holds == never; });
}

Signal goalWithScore(Task &task, int least) {
  Signals conditions{task.objective.goal};
  for (const Term role : task.objective.countedRoles) {
    Signals enough;
    for (const Score &score : task.objective.scores)
      if (score.role == role && score.value >= least)
        enough.push_back(score.holds);
    conditions.push_back(task.circuit.any(std::move(enough)));
  }
  return task.circuit.all(std::move(conditions));
}

std::vector<std::vector<std::size_t>> actionsByRole(const Task &system) {
  std::unordered_map<Term, std::size_t> places;
  for (const Term role : system.roles)
    places.emplace(role, places.size());
  std::vector<std::vector<std::size_t>> byRole(places.size());
  for (std::size_t action = 0; action < system.actions.size(); ++action) {
    const Term role = system.actions[action].name.arguments().front();
    const std::size_t place = places.try_emplace(role, places.size()).first->second;
    byRole.resize(places.size());
    byRole[place].push_back(action);
  }
  return byRole;
}

Signal knownOfStates(Task &task) {
  Signals known = task.invariants;
  known.push_back(task.valid);
  for (const MutexGroup &group : task.mutexes) {
    const Signals members = signalsOf(group.atoms);
    known.push_back(task.circuit.atMostOne(members));
    if (group.exactlyOne)
      known.push_back(task.circuit.any(members));
  }
  return task.circuit.all(known);
}

} // namespace al2lp::ground
