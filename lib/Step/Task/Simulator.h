#pragma once

#include "Step/Circuit/Evaluator.h"
#include "Step/Task/Task.h"

#include <array>
#include <random>

namespace al2lp::step {

/// One state in each lane: the value of each atom.
using States = std::vector<Truth>;

/// The initial state in every lane.
States initialStates(const Task &task);
/// The lanes in which two sets of states differ.
Lanes differences(const States &a, const States &b);

/// Plays a task in all lanes at once. Its randomness is seeded, so the output never varies.
class Simulator {
public:
  /// An action for some of the lanes.
  struct Choice {
    Lanes lanes = 0;
    std::array<ActionIndex, laneCount> actions{};
  };

  explicit Simulator(const Task &task);

  /// The other methods speak of the states that were entered last.
  void enter(States states);

  [[nodiscard]] Truth valueOf(Signal signal) const { return evaluator[signal]; }
  [[nodiscard]] Truth allows(ActionIndex action) const {
    return evaluator.read(preconditions[action]);
  }
  /// The lanes in which the chosen action applies.
  [[nodiscard]] Lanes allows(const Choice &choice) const;
  /// A random action that applies, in each lane that is valid and has one.
  Choice choose();
  [[nodiscard]] States after(const Choice &choice) const;

  Lanes randomLanes() { return random(); }
  [[nodiscard]] std::size_t cost() const { return evaluator.cost() + task.atoms.size() + 1; }

private:
  const Task &task;
  Evaluator evaluator;
  std::vector<Evaluator::Place> preconditions;
  States current;
  std::mt19937_64 random;
};

} // namespace al2lp::step
