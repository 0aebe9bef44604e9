#include "Step/Samples.h"

#include <algorithm>
#include <array>
#include <random>

namespace al2lp::step {
namespace {

constexpr std::size_t samplingWork = 4'000'000;
constexpr std::size_t fewestRounds = 16;
constexpr std::size_t mostRounds = 160;

class Walker {
public:
  explicit Walker(const Task &task) : task(task), evaluator(task.circuit, rootsOf(task)) {
    for (const StateAtom &atom : task.atoms)
      initial.push_back(Truth::exactly(atom.initial ? allLanes : 0));
    for (const Action &action : task.actions)
      preconditions.push_back(evaluator.place(action.precondition));
  }

  std::vector<States> walk() {
    const std::size_t rounds = std::clamp(samplingWork / (evaluator.cost() + task.atoms.size() + 1),
                                          fewestRounds, mostRounds);
    std::vector<States> samples{initial};
    States previous = initial;
    States current = initial;
    for (std::size_t round = 0; round < rounds; ++round) {
      evaluator.run(current);
      const Lanes valid = evaluator[task.valid].surely;
      samples.push_back(blend(valid, current, initial));
      States next = current;
      const Lanes moved = advance(valid, next);
      // From a dead end, mostly step back, so that walks get far.
      const Lanes restarts = random() & random() & random();
      previous = blend(moved, current, blend(restarts, initial, previous));
      current = blend(moved, next, previous);
    }
    return samples;
  }

private:
  static States blend(Lanes lanes, const States &inside, States outside) {
    for (std::size_t atom = 0; atom < outside.size(); ++atom)
      outside[atom] =
          Truth::exactly((inside[atom].surely & lanes) | (outside[atom].surely & ~lanes));
    return outside;
  }

  /// Applies a random action in each lane, and returns the lanes that had one.
  Lanes advance(Lanes lanes, States &state) {
    for (std::vector<ActionIndex> &actions : applicable)
      actions.clear();
    Lanes moved = 0;
    for (ActionIndex action = 0; action < preconditions.size(); ++action) {
      const Lanes applies = evaluator.read(preconditions[action]).surely & lanes;
      moved |= applies;
      forEachLane(applies, [&](std::size_t bit) { applicable[bit].push_back(action); });
    }
    forEachLane(moved, [&](std::size_t bit) {
      const ActionIndex action = applicable[bit][random() % applicable[bit].size()];
      for (const auto &[atom, value] : task.actions[action].effects)
        state[atom] = Truth::exactly((state[atom].surely & ~lane(bit)) |
                                     (evaluator[value].surely & lane(bit)));
    });
    return moved;
  }

  const Task &task;
  Evaluator evaluator;
  States initial;
  std::vector<Evaluator::Place> preconditions;
  std::array<std::vector<ActionIndex>, laneCount> applicable;
  // The fixed seed keeps the output the same from run to run.
  std::mt19937_64 random{task.atoms.size()};
};

} // namespace

std::vector<States> sampleStates(const Task &task) { return Walker(task).walk(); }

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

} // namespace al2lp::step
