// Where a goal needs every token of a family and provably none can be made, no plan loses one, and
// the last state has none elsewhere. Adds both to the task, so every plan stays.

#include "Ground/Circuit/Houdini.h"
#include "Ground/Invariants/Tokens.h"
#include "Ground/Passes/TaskPass.h"
#include "Ground/Task/Transition.h"

#include <algorithm>

namespace al2lp::ground {
namespace {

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

bool conserve(Task &task, const TokenFamily &family, Ledger &ledger) {
  Circuit &circuit = task.circuit;
  Signals goal = circuit.conjuncts(task.objective.goal);
  Signals elsewhere;
  std::ranges::set_difference(signalsOf(family.atoms), goal, std::back_inserter(elsewhere));
  const std::size_t needed = family.atoms.size() - elsewhere.size();
  if (needed < family.count ||
      !ledger.allows(limit::tokenConditions, task.operators.size() * family.atoms.size()))
    return false;

  Transition step = Transition::ofOneAction(task);
  const auto [rises, falls] = turnsOf(circuit, family, step.next());
  const Signal noneIsMade = circuit.all(
      {circuit.atMostOne(rises), circuit.any({~circuit.any(rises), circuit.any(falls)})});
  if (!proves(circuit, circuit.all({knownOfStates(task), step.isPossible()}), noneIsMade, ledger))
    return false;

  for (const Signal token : elsewhere)
    goal.push_back(~token);
  task.objective.goal = needed > family.count ? never : circuit.all(goal);
  for (Operator &op : task.operators) {
    const Turns turns = turnsOf(circuit, family, stateAfter(task, op));
    const Signal losesOne = circuit.all({circuit.any(turns.falls), ~circuit.any(turns.rises)});
    op.precondition = circuit.all({op.precondition, ~losesOne});
  }
  return true;
}

} // namespace

bool conserveTokens(Task &task, TaskContext &context) {
  bool changed = false;
  for (const TokenFamily &family : guessTokens(task, context.samplesOf(task)))
    changed = conserve(task, family, *context.ledger) || changed;
  return changed;
}

} // namespace al2lp::ground
