#pragma once

#include "Ground/Task/Task.h"

namespace al2lp::ground {

/// One step of the solver as a circuit: a series of slots, in each of which one operator is chosen.
class Transition {
public:
  struct Option {
    OperatorIndex op;
    std::size_t slot;
    /// A new input of the circuit. The step of a transition system is always chosen.
    Signal chosen;
    /// The operator's precondition in the state before its slot.
    Signal allowed;
  };
  enum class Filling : std::uint8_t { Required, Optional };

  Transition(Task &task, Signals start) : task(&task), state(std::move(start)) {}

  /// A transition whose one slot takes any operator. Its options are in the order of the operators.
  static Transition ofOneAction(Task &task, Signals start);
  static Transition ofOneAction(Task &task) { return ofOneAction(task, currentState(task)); }
  /// Makes it stand for the source's rules: its next state becomes new inputs of the circuit.
  void standForSource();
  [[nodiscard]] bool isInSource() const { return inSource; }
  /// The operator that such a transition takes, taken in another state.
  [[nodiscard]] Transition repeatedFrom(Signals start) const;

  void addSlot(std::span<const OperatorIndex> operators, Filling filling);

  /// The value of the operator that is chosen in the last slot. `values` gives them by position in
  /// that slot; for an operator that it leaves out, and for no operator, the value is false.
  Signal select(std::span<const std::pair<std::size_t, Signal>> values);

  /// That the last slot takes the operator at one of these positions.
  [[nodiscard]] Signal takesOneOf(std::span<const std::size_t> positions) const;

  /// Each atom after the last slot.
  [[nodiscard]] const Signals &next() const { return state; }
  [[nodiscard]] const std::vector<Option> &options() const { return offered; }
  [[nodiscard]] std::size_t slotCount() const { return slots; }
  /// What says that each slot has as many operators as it may.
  [[nodiscard]] const Signals &counts() const { return countConstraints; }
  /// That the states between the slots are valid.
  Signal passesValidStates() { return task->circuit.all(validBetween); }
  /// That the counts and the preconditions are met.
  Signal applies();
  /// That it applies, and leads through valid states to a valid state.
  Signal isPossible();

private:
  void fillSlot(std::span<const OperatorIndex> operators, Filling filling);

  Signal updated(AtomIndex atom, std::span<const std::pair<std::size_t, Signal>> effects,
                 const std::function<Signal(Signal)> &beforeSlot);

  Task *task;
  Signals state;
  std::vector<Option> offered;
  Signals countConstraints;
  Signals validBetween;
  std::size_t slots = 0;
  bool inSource = false;
  /// The inputs that choose in the last slot.
  Signals lastChosen;
  Filling lastFilling = Filling::Required;
};

} // namespace al2lp::ground
