#pragma once

#include "Step/Task/Task.h"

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

  Transition(Task &task, Signals start) : task(&task), state(std::move(start)) {}

  /// A transition whose one slot takes any action. Its options are in the order of the actions.
  static Transition ofOneAction(Task &task, Signals start);
  static Transition ofOneAction(Task &task) { return ofOneAction(task, currentState(task)); }
  /// The same or, if the source's rules say it in far less, a transition that stands for those:
  /// its next state is new inputs of the circuit.
  static Transition smallestOfOneAction(Task &task);
  [[nodiscard]] bool isInSource() const { return inSource; }
  /// The action that such a transition takes, taken in another state.
  [[nodiscard]] Transition repeatedFrom(Signals start) const;

  void addSlot(std::span<const ActionIndex> actions, Filling filling);

  /// The value of the action that is chosen in the last slot. `values` gives them by position in
  /// that slot; for an action that it leaves out, and for no action, the value is false.
  Signal select(std::span<const std::pair<std::size_t, Signal>> values);

  /// That the last slot takes the action at one of these positions.
  [[nodiscard]] Signal takesOneOf(std::span<const std::size_t> positions) const;

  /// Each atom after the last slot.
  [[nodiscard]] const Signals &next() const { return state; }
  [[nodiscard]] const std::vector<Option> &options() const { return offered; }
  [[nodiscard]] std::size_t slotCount() const { return slots; }
  /// What says that each slot has as many actions as it may.
  [[nodiscard]] const Signals &counts() const { return countConstraints; }
  /// That the states between the slots are valid.
  Signal passesValidStates() { return task->circuit.all(validBetween); }
  /// That the counts and the preconditions are met.
  Signal applies();
  /// That it applies, and leads through valid states to a valid state.
  Signal isPossible();

private:
  void fillSlot(std::span<const ActionIndex> actions, Filling filling);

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

} // namespace al2lp::step
