#include "Step/Invariants/Tokens.h"

#include "Step/Circuit/Prover.h"
#include "Step/Task/Exclusions.h"
#include "Step/Task/Transition.h"

#include <algorithm>
#include <map>

namespace al2lp::step {
namespace {

bool neverGrows(const TokenFamily &family, const std::vector<States> &samples) {
  return std::ranges::all_of(samples, [&](const States &states) {
    std::array<std::size_t, laneCount> counts{};
    for (const AtomIndex atom : family.atoms)
      forEachLane(states[atom].surely, [&](std::size_t bit) { ++counts[bit]; });
    return std::ranges::max(counts) <= family.count;
  });
}

/// That each atom of a family turns true, and that it turns false.
struct Turns {
  Signals rises;
  Signals falls;
};

Turns turnsOf(Circuit &circuit, const TokenFamily &family, const Signals &next) {
  Turns turns;
  for (const AtomIndex atom : family.atoms) {
    turns.rises.push_back(circuit.all({~signalOf(atom), next[atom]}));
    turns.falls.push_back(circuit.all({signalOf(atom), ~next[atom]}));
  }
  return turns;
}

} // namespace

std::vector<TokenFamily> guessTokens(const Task &task, const std::vector<States> &samples) {
  std::map<Predicate, TokenFamily> byFunctor;
  for (const Group &variable : variablesOf(task))
    if (variable.atoms.size() == 1) {
      const StateAtom &atom = task.atoms[variable.atoms.front()];
      TokenFamily &family = byFunctor[Atom{fluentOf(atom)}.predicate()];
      family.atoms.push_back(variable.atoms.front());
      family.count += atom.initial ? 1 : 0;
    }
  std::vector<TokenFamily> families;
  for (const auto &[functor, family] : byFunctor)
    if (family.count > 0 && family.count * 2 <= family.atoms.size() && neverGrows(family, samples))
      families.push_back(family);
  return families;
}

void conserveTokens(Task &task, const TokenFamily &family) {
  Circuit &circuit = task.circuit;
  Signals goal = circuit.conjuncts(task.goal);
  Signals elsewhere;
  std::ranges::set_difference(signalsOf(family.atoms), goal, std::back_inserter(elsewhere));
  const std::size_t needed = family.atoms.size() - elsewhere.size();
  if (needed < family.count)
    return;

  Transition step = Transition::ofOneAction(task);
  const auto [rises, falls] = turnsOf(circuit, family, step.next());
  const Claim noneIsMade{circuit.all(
      {circuit.atMostOne(rises), circuit.any({~circuit.any(rises), circuit.any(falls)})})};
  if (!prove(circuit, circuit.all({knownOfStates(task), step.isPossible()}), {&noneIsMade, 1})[0])
    return;

  for (const Signal token : elsewhere)
    goal.push_back(~token);
  task.goal = needed > family.count ? never : circuit.all(goal);
  for (Action &action : task.actions) {
    const Turns turns = turnsOf(circuit, family, stateAfter(task, action));
    const Signal losesOne = circuit.all({circuit.any(turns.falls), ~circuit.any(turns.rises)});
    action.precondition = circuit.all({action.precondition, ~losesOne});
  }
}

} // namespace al2lp::step
