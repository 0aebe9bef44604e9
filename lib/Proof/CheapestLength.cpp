// Unless some plan has a cycle of negative cost, a cheapest plan has no state twice. Where no step
// has a negative cost, each start of a cheaper plan is also cheaper than the best plan.

#include "Proof/CheapestLength.h"

#include "Proof/KInduction.h"
#include "Proof/Runs.h"

#include <algorithm>

namespace al2lp::proof {
namespace {

using engine::Verdict;

/// That a plan of up to so many steps has a cycle of negative cost.
std::optional<Signal> hasNegativeCycle(Runs &runs, int steps) {
  ground::Circuit &circuit = runs.circuit;
  Signals repeated(runs.at(0).state.size());
  std::ranges::generate(repeated, [&] { return circuit.addInput(); });
  Signals endings;
  Charges charges;
  Signal hasEntered = ground::never;
  Signal hasLeft = ground::never;
  for (int time = 0; time <= steps; ++time) {
    const Runs::Moment &moment = runs.at(time);
    for (const auto &[condition, amount] : moment.charges)
      charges.push_back({circuit.all({hasEntered, ~hasLeft, condition}), amount});
    const Signal isRepeated = circuit.agree(moment.state, repeated);
    hasLeft = circuit.any({hasLeft, circuit.all({hasEntered, isRepeated, circuit.addInput()})});
    hasEntered = circuit.any({hasEntered, circuit.all({isRepeated, circuit.addInput()})});
    endings.push_back(circuit.all({hasLeft, moment.reached, moment.goal}));
  }
  return runs.sumIsBelow(charges, 0).transform([&](Signal falls) {
    return circuit.all({falls, circuit.any(endings)});
  });
}

Verdict boundWhereCostsFall(Runs &runs, engine::Supervisor &supervisor) {
  for (int steps = 1;; steps = nextDepth(steps)) {
    // The way to a cycle, the cycle and the way on can each be simple.
    const std::optional<Signal> falls = hasNegativeCycle(runs, 3 * steps);
    if (!falls)
      return Verdict::GaveUp;
    if (runs.allows(*falls))
      return Verdict::CostsFallForEver;
    if (!runs.allows(runs.at(steps).isSimple)) {
      supervisor.report(engine::Bounds{.enoughSteps = steps - 1});
      return Verdict::GaveUp;
    }
  }
}

} // namespace

Verdict boundCheapestLength(const ground::Task &task, engine::Supervisor &supervisor) {
  Runs runs(task, Runs::From::Start, [&](std::int64_t work) { supervisor.spend(work); });
  std::int64_t leastStep = std::numeric_limits<std::int64_t>::max();
  for (const ground::Operator &op : task.operators)
    leastStep = std::min(leastStep, op.cost.least());
  if (leastStep < 0)
    return boundWhereCostsFall(runs, supervisor);

  std::optional<std::int64_t> toBeat;
  for (int steps = 1;; steps = nextDepth(steps)) {
    if (const auto best = supervisor.best(); best && best->cost != toBeat) {
      toBeat = best->cost;
      steps = best->steps + 1;
    }
    Signals conditions{runs.at(steps).isSimple};
    if (toBeat) {
      const std::int64_t room = *toBeat - task.objective.endCost.least();
      if (leastStep > 0)
        supervisor.report(engine::Bounds{
            .enoughSteps = static_cast<int>(std::min<std::int64_t>(
                (room - 1 - task.objective.startCost.least()) / leastStep, engine::noPlan))});
      Charges charges;
      for (int time = 0; time <= steps; ++time)
        charges.append_range(runs.at(time).charges);
      conditions.push_back(runs.sumIsBelow(charges, room).value_or(ground::always));
    }
    if (!runs.allows(runs.circuit.all(conditions))) {
      supervisor.report(engine::Bounds{.enoughSteps = steps - 1});
      return Verdict::GaveUp;
    }
  }
}

} // namespace al2lp::proof
