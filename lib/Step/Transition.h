#pragma once

#include "Step/Task.h"

namespace al2lp::step {

/// One step of the solver as a circuit: a series of slots, in each of which one action is chosen.
class Transition {
public:
  struct Option {
    ActionIndex action;
    std::size_t slot;
    /// A new input of the circuit.
    Signal chosen;
    /// The action's precondition in the state before its slot.
    Signal allowed;
  };
  enum class Filling : std::uint8_t { Required, Optional };

  /// Starts from the current state, unless another is given.
  explicit Transition(Task &task) : Transition(task, currentState(task)) {}
  Transition(Task &task, Signals start) : task(&task), state(std::move(start)) {}

  /// A transition whose one slot takes any action.
  static Transition ofOneAction(Task &task);

  void addSlot(std::span<const ActionIndex> actions, Filling filling);

  /// The value of the action that is chosen in the last slot. `values` gives them by position in
  /// that slot; for an action that it leaves out, and for no action, the value is false.
  Signal select(std::span<const std::pair<std::size_t, Signal>> values);

  /// Each atom after the last slot.
  [[nodiscard]] const Signals &next() const { return state; }
  [[nodiscard]] const std::vector<Option> &options() const { return offered; }
  [[nodiscard]] std::size_t slotCount() const { return slots; }
  /// What says that each slot has as many actions as it may.
  [[nodiscard]] const Signals &counts() const { return countConstraints; }
  /// That the states between the slots are valid.
  Signal passesValidStates() { return task->circuit.all(validBetween); }
  /// That the step is possible: the counts, the preconditions, and that the next state is valid.
  Signal isPossible();

private:
  Signal anyChosen(std::span<const std::size_t> positions);
  Signal updated(AtomIndex atom, std::span<const std::pair<std::size_t, Signal>> effects,
                 const std::function<Signal(Signal)> &beforeSlot);

  Task *task;
  Signals state;
  std::vector<Option> offered;
  Signals countConstraints;
  Signals validBetween;
  std::size_t slots = 0;
  Signals lastChosen;
  Filling lastFilling = Filling::Required;
};

} // namespace al2lp::step
