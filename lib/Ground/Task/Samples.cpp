#include "Ground/Task/Samples.h"

#include "Ground/Budgets.h"

#include <algorithm>

namespace al2lp::ground {

std::vector<States> sampleStates(const Task &task) {
  Simulator simulator(task);
  const States initial = simulator.randomStart();
  std::vector<States> samples;
  States previous = initial;
  States current = initial;
  while (samples.size() < std::clamp(limit::samplingWork / simulator.cost(),
                                     limit::fewestSamplingRounds, limit::mostSamplingRounds)) {
    simulator.enter(current);
    samples.push_back(blend(simulator.valueOf(task.valid).surely, current, initial));
    const Simulator::Choice choice = simulator.choose();
    // From a dead end, mostly step back, so that walks get far.
    const Lanes restarts = simulator.randomLanes() & simulator.randomLanes();
    previous = blend(choice.lanes, current, blend(restarts, initial, previous));
    current = blend(choice.lanes, simulator.after(choice), previous);
  }
  return samples;
}

std::vector<bool> holdInSamples(const Task &task, const std::vector<States> &samples,
                                const Signals &signals) {
  Evaluator evaluator(task.circuit, signals);
  std::vector<bool> hold(signals.size(), true);
  for (const States &states : samples) {
    evaluator.run(states);
    for (std::size_t i = 0; i < signals.size(); ++i)
      hold[i] = hold[i] && evaluator[signals[i]].surely == allLanes;
  }
  return hold;
}

} // namespace al2lp::ground
