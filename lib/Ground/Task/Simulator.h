#pragma once

#include "Ground/Circuit/Evaluator.h"
#include "Ground/Task/Task.h"

#include <array>
#include <random>

namespace al2lp::ground {

/// One state in each lane: the value of each atom.
using States = std::vector<Truth>;

/// The initial state in every lane. An atom whose first value is chosen is unknown.
States initialStates(const Task &task);
/// The lanes in which two sets of states differ.
Lanes differences(const States &a, const States &b);
/// `inside` in the given lanes, and `outside` in the others.
States blend(Lanes lanes, const States &inside, States outside);

/// Plays a task in all lanes at once. Its randomness is seeded, so the output never varies.
class Simulator {
public:
  /// An operator for some of the lanes.
  struct Choice {
    Lanes lanes = 0;
    std::array<OperatorIndex, laneCount> operators{};
  };

  explicit Simulator(const Task &task);

  /// In each lane, what is mostly an initial state.
  States randomStart();

  /// The other methods speak of the states that were entered last.
  void enter(States states);

  [[nodiscard]] Truth valueOf(Signal signal) const { return evaluator[signal]; }
  [[nodiscard]] Truth allows(OperatorIndex op) const { return evaluator.read(preconditions[op]); }
  /// The lanes in which the chosen operator applies.
  [[nodiscard]] Lanes allows(const Choice &choice) const;
  /// A random operator that applies, in each lane that is valid and has one. In a transition
  /// system it makes the choices, and may miss those that would let the step apply.
  Choice choose();
  [[nodiscard]] States after(const Choice &choice) const;

  Lanes randomLanes() { return random(); }
  [[nodiscard]] std::size_t cost() const;

private:
  /// In each lane, a random one of the indices below `count` that are offered there.
  Choice pick(std::size_t count, const std::function<Lanes(std::size_t)> &isOffered);
  /// Gives each role a legal move.
  void chooseMoves();
  /// Makes random choices true, one at a time, where that breaks no further part of `condition`.
  /// `circuit` is left with the result.
  void chooseFreely(Evaluator &circuit, Signal condition, States &inputs);

  const Task &task;
  Evaluator evaluator;
  std::vector<Evaluator::Place> preconditions;
  States current;
  std::mt19937_64 random;
};

} // namespace al2lp::ground
