#include "Ground/Task/Simulator.h"

#include "Ground/Budgets.h"

namespace al2lp::ground {

States initialStates(const Task &task) {
  States states;
  states.reserve(task.atoms.size());
  for (const StateAtom &atom : task.atoms)
    states.push_back(atom.initial.isConstant() ? Truth::exactly(atom.startsTrue() ? allLanes : 0)
                                               : Truth{});
  return states;
}

Lanes differences(const States &a, const States &b) {
  Lanes lanes = 0;
  for (AtomIndex atom = 0; atom < a.size(); ++atom)
    lanes |= a[atom].surely ^ b[atom].surely;
  return lanes;
}

States blend(Lanes lanes, const States &inside, States outside) {
  for (AtomIndex atom = 0; atom < outside.size(); ++atom)
    outside[atom] = Truth::exactly((inside[atom].surely & lanes) | (outside[atom].surely & ~lanes));
  return outside;
}

Simulator::Simulator(const Task &task)
    : task(task), evaluator(task.circuit, rootsOf(task)), random(task.atoms.size()) {
  for (const Operator &op : task.operators)
    preconditions.push_back(evaluator.place(op.precondition));
}

void Simulator::enter(States states) {
  current = std::move(states);
  evaluator.run(current);
}

std::size_t Simulator::cost() const {
  const bool choosesFreely = !task.choices.empty() && task.policy != ActionPolicy::OnePerRole;
  return (evaluator.cost() + task.atoms.size() + 1) * (choosesFreely ? limit::triesToChoose : 1);
}

Lanes Simulator::allows(const Choice &choice) const {
  Lanes lanes = 0;
  forEachLane(choice.lanes,
              [&](std::size_t bit) { lanes |= allows(choice.operators[bit]).surely & lane(bit); });
  return lanes;
}

States Simulator::randomStart() {
  Signals roots{task.start};
  for (const StateAtom &atom : task.atoms)
    roots.push_back(atom.initial);
  Evaluator start(task.circuit, roots);
  States inputs(task.atoms.size());
  chooseFreely(start, task.start, inputs);
  States states;
  for (const StateAtom &atom : task.atoms)
    states.push_back(start[atom.initial]);
  return states;
}

void Simulator::chooseFreely(Evaluator &circuit, Signal condition, States &inputs) {
  inputs.resize(task.atoms.size());
  inputs.resize(task.atoms.size() + task.choices.size(), Truth::exactly(0));
  circuit.run(inputs);
  std::vector<std::pair<Evaluator::Place, Lanes>> met;
  for (const Signal conjunct : task.circuit.conjuncts(condition))
    met.emplace_back(circuit.place(conjunct), circuit[conjunct].surely);

  for (std::size_t tries = std::min(limit::triesToChoose, task.choices.size()); tries > 0;
       --tries) {
    States tried = inputs;
    for (std::size_t bit = 0; bit < laneCount; ++bit) {
      Truth &choice = tried[task.atoms.size() + (random() % task.choices.size())];
      choice = Truth::exactly(choice.surely | lane(bit));
    }
    circuit.run(tried);
    Lanes harmed = 0;
    for (const auto &[place, lanes] : met)
      harmed |= lanes & ~circuit.read(place).surely;
    for (auto &[place, lanes] : met)
      lanes |= circuit.read(place).surely & ~harmed;
    inputs = blend(harmed, inputs, std::move(tried));
  }
  circuit.run(inputs);
}

void Simulator::chooseMoves() {
  current.resize(task.atoms.size());
  current.resize(task.atoms.size() + task.choices.size(), Truth::exactly(0));
  for (const std::vector<std::size_t> &moves : actionsByRole(task)) {
    const Choice choice = pick(moves.size(), [&](std::size_t move) {
      return valueOf(task.actions[moves[move]].legal).surely;
    });
    forEachLane(choice.lanes, [&](std::size_t bit) {
      Truth &taken = current[task.actions[moves[choice.operators[bit]]].taken.gate() - 1];
      taken = Truth::exactly(taken.surely | lane(bit));
    });
  }
  evaluator.run(current);
}

Simulator::Choice Simulator::choose() {
  if (task.level == Level::TransitionSystem && task.policy == ActionPolicy::OnePerRole)
    chooseMoves();
  else if (task.level == Level::TransitionSystem)
    chooseFreely(evaluator, task.operators.front().precondition, current);
  const Lanes valid = valueOf(task.valid).surely;
  return pick(preconditions.size(), [&](OperatorIndex op) { return allows(op).surely & valid; });
}

Simulator::Choice Simulator::pick(std::size_t count,
                                  const std::function<Lanes(std::size_t)> &isOffered) {
  std::vector<Lanes> offered(count);
  std::array<std::size_t, laneCount> counts{};
  for (std::size_t index = 0; index < count; ++index)
    forEachLane(offered[index] = isOffered(index), [&](std::size_t bit) { ++counts[bit]; });

  Choice choice;
  for (std::size_t bit = 0; bit < laneCount; ++bit)
    if (counts[bit] > 0) {
      counts[bit] = 1 + (random() % counts[bit]);
      choice.lanes |= lane(bit);
    }
  for (std::size_t index = 0; index < count; ++index)
    forEachLane(offered[index], [&](std::size_t bit) {
      if (--counts[bit] == 0)
        choice.operators[bit] = index;
    });
  return choice;
}

States Simulator::after(const Choice &choice) const {
  States next(current.begin(), current.begin() + std::ssize(task.atoms));
  for (Lanes left = choice.lanes; left != 0;) {
    const OperatorIndex op = choice.operators[static_cast<std::size_t>(std::countr_zero(left))];
    Lanes taking = 0;
    forEachLane(left,
                [&](std::size_t bit) { taking |= choice.operators[bit] == op ? lane(bit) : 0; });
    for (const auto &[atom, value] : task.operators[op].effects)
      next[atom] = Truth::exactly((next[atom].surely & ~taking) | (valueOf(value).surely & taking));
    left &= ~taking;
  }
  return next;
}

} // namespace al2lp::ground
