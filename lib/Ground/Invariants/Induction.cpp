#include "Ground/Invariants/Induction.h"

#include "Ground/Circuit/Houdini.h"
#include "Ground/Task/Transition.h"

#include <algorithm>

namespace al2lp::ground {

std::vector<bool> inductive(Task &task, std::span<const Hypothesis> hypotheses, Ledger &ledger) {
  Transition step = Transition::ofOneAction(task);
  Rewriter afterStep = withInputs(task.circuit, step.next());
  const Signal invalid = ~afterStep(task.valid);
  const Signals stated = task.circuit.conjuncts(task.valid);
  std::vector<Conjecture> conjectures;
  for (const auto &[signal, evenIfInvalid] : hypotheses) {
    const bool isStated = !evenIfInvalid && std::ranges::binary_search(stated, signal);
    const Signal excuse = evenIfInvalid ? never : invalid;
    conjectures.push_back(
        {isStated ? always : task.circuit.any({excuse, afterStep(signal)}), signal});
  }
  return prove(task.circuit, task.circuit.all({knownOfStates(task), step.applies()}), conjectures,
               ledger);
}

bool alwaysHasOneValue(Task &system, const MutexGroup &variable, Ledger &ledger) {
  Circuit &circuit = system.circuit;
  const Operator &step = system.operators.front();
  const auto exactlyOne = [&](const Signals &signals) {
    return circuit.all({circuit.atMostOne(signals), circuit.any(signals)});
  };
  Signals next;
  for (const AtomIndex atom : variable.atoms)
    next.push_back(valueAfter(step, atom));
  const Signal before = exactlyOne(signalsOf(variable.atoms));
  // Most such variables change whatever is done, and the precondition may be too large for a proof.
  return proves(circuit, before, exactlyOne(next), ledger) ||
         proves(circuit, circuit.all({before, step.precondition}), exactlyOne(next), ledger);
}

} // namespace al2lp::ground
