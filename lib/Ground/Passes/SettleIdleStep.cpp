// Takes the effects from an idle step if they provably change no reachable state, as when they only
// repeat the rules that hold within every state.

#include "Ground/Circuit/Houdini.h"
#include "Ground/Invariants/Induction.h"
#include "Ground/Passes/NeedsOperators.h"
#include "Ground/Passes/TaskPass.h"
#include "Ground/Task/Exclusions.h"

#include <algorithm>

namespace al2lp::ground {

bool settleIdleStep(Task &task, TaskContext &context) {
  const auto idle = std::ranges::find_if(task.operators, &Operator::isIdle);
  if (!hasOperators(task, *context.ledger) || idle == task.operators.end() || idle->effects.empty())
    return false;
  Circuit &circuit = task.circuit;
  const Exclusions exclusions(task);
  Signals unchanged;
  std::vector<Hypothesis> guesses;
  for (const auto &[atom, value] : idle->effects) {
    unchanged.push_back(~circuit.differ(value, signalOf(atom)));
    // An atom of a group mostly goes because another comes, so that needs no induction.
    const Signal sets = changeOf(circuit, value, signalOf(atom)).sets;
    if (exclusions.groupsOf(atom).empty() || sets != never)
      guesses.push_back({unchanged.back()});
  }
  const Signal changesNothing = circuit.all(unchanged);
  if (!holdInSamples(task, context.samplesOf(task), {changesNothing})[0])
    return false;
  const std::vector<bool> proved = inductive(task, guesses, *context.ledger);
  for (std::size_t i = 0; i < guesses.size(); ++i)
    if (proved[i])
      task.invariants.push_back(guesses[i].signal);
  if (proves(circuit, knownOfStates(task), changesNothing, *context.ledger))
    idle->effects.clear();
  return idle->effects.empty() || std::ranges::count(proved, true) > 0;
}

} // namespace al2lp::ground
