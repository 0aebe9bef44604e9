#include "Ground/Task/Transition.h"

#include "Ground/Circuit/Rewriter.h"

#include <algorithm>
#include <map>
#include <numeric>

namespace al2lp::ground {
namespace {

std::vector<OperatorIndex> allActions(const Task &task) {
  std::vector<OperatorIndex> operators(task.operators.size());
  std::ranges::iota(operators, 0);
  return operators;
}

} // namespace

Transition Transition::ofOneAction(Task &task, Signals start) {
  Transition transition(task, std::move(start));
  transition.addSlot(allActions(task), Filling::Required);
  return transition;
}

void Transition::standForSource() {
  inSource = true;
  std::ranges::generate(state, [&] { return task->circuit.addInput(); });
}

Transition Transition::repeatedFrom(Signals start) const {
  Transition transition(*task, std::move(start));
  transition.lastChosen = lastChosen;
  transition.fillSlot(allActions(*task), Filling::Required);
  return transition;
}

void Transition::addSlot(std::span<const OperatorIndex> operators, Filling filling) {
  lastChosen.resize(operators.size());
  std::ranges::generate(lastChosen, [&] {
    return task->level == Level::Operators ? task->circuit.addInput() : always;
  });
  fillSlot(operators, filling);
}

void Transition::fillSlot(std::span<const OperatorIndex> operators, Filling filling) {
  Circuit &circuit = task->circuit;
  const Signals before = state;
  Rewriter beforeSlot = withInputs(circuit, before);
  std::map<AtomIndex, std::vector<std::pair<std::size_t, Signal>>> effectsOn;
  if (slots > 0)
    validBetween.push_back(beforeSlot(task->valid));
  lastFilling = filling;
  for (std::size_t position = 0; position < operators.size(); ++position) {
    const Operator &op = task->operators[operators[position]];
    for (const auto &[atom, value] : op.effects)
      effectsOn[atom].emplace_back(position, value);
    offered.push_back(
        {operators[position], slots, lastChosen[position], beforeSlot(op.precondition)});
  }
  countConstraints.push_back(circuit.atMostOne(lastChosen));
  if (filling == Filling::Required)
    countConstraints.push_back(circuit.any(lastChosen));
  for (const auto &[atom, effects] : effectsOn)
    state[atom] = updated(atom, effects, std::ref(beforeSlot));
  ++slots;
}

Signal Transition::updated(AtomIndex atom, std::span<const std::pair<std::size_t, Signal>> effects,
                           const std::function<Signal(Signal)> &beforeSlot) {
  Circuit &circuit = task->circuit;
  std::vector<std::pair<std::size_t, Signal>> sets;
  std::vector<std::pair<std::size_t, Signal>> clears;
  std::unordered_map<Signal, Change> changes;
  bool canFall = false;
  for (const auto &[position, effect] : effects) {
    auto [entry, isNew] = changes.try_emplace(effect);
    if (isNew) {
      const Change change = changeOf(circuit, effect, signalOf(atom));
      entry->second = {beforeSlot(change.sets), beforeSlot(change.clears)};
    }
    sets.emplace_back(position, entry->second.sets);
    clears.emplace_back(position, entry->second.clears);
    canFall = canFall || (entry->second.sets != always && entry->second.clears != never);
  }
  return circuit.any(
      {select(sets), circuit.all({state[atom], canFall ? ~select(clears) : always})});
}

Signal Transition::takesOneOf(std::span<const std::size_t> positions) const {
  Signals chosen;
  for (const std::size_t position : positions)
    chosen.push_back(lastChosen[position]);
  return task->circuit.any(std::move(chosen));
}

Signal Transition::select(std::span<const std::pair<std::size_t, Signal>> values) {
  Circuit &circuit = task->circuit;
  std::map<Signal, std::vector<std::size_t>> positionsOf;
  for (const auto &[position, value] : values)
    if (value != never)
      positionsOf[value].push_back(position);

  Signals ways;
  for (const auto &[value, positions] : positionsOf) {
    // Exactly one operator is taken, so a value that most give can exclude the few.
    constexpr std::size_t clearMajority = 8;
    const std::size_t others = lastChosen.size() - positions.size();
    if (lastFilling == Filling::Optional || others * clearMajority > positions.size()) {
      ways.push_back(circuit.all({takesOneOf(positions), value}));
      continue;
    }
    std::vector<std::size_t> exceptions;
    for (std::size_t position = 0; position < lastChosen.size(); ++position)
      if (!std::ranges::binary_search(positions, position))
        exceptions.push_back(position);
    ways.push_back(circuit.all({~takesOneOf(exceptions), value}));
  }
  return circuit.any(std::move(ways));
}

Signal Transition::applies() {
  Signals conditions = countConstraints;
  for (const Option &option : offered)
    conditions.push_back(task->circuit.any({~option.chosen, option.allowed}));
  return task->circuit.all(std::move(conditions));
}

Signal Transition::isPossible() {
  const Signal endsValid = withInputs(task->circuit, state)(task->valid);
  return task->circuit.all({applies(), passesValidStates(), endsValid});
}

} // namespace al2lp::ground
