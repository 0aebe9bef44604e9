#pragma once

#include "Step/Emitter.h"
#include "Step/Transition.h"

namespace al2lp::step {

/// Writes a task as rules. Others may add to them what they have proved, before `finish`.
class Encoder {
public:
  Encoder(Task &task, Transition &transition, NameSupply &names);

  /// A new atom of the state. Its value in the next state is still to be given.
  Signal addAtom(Term name, bool initial);
  void setNext(Signal atom, Signal value, const Purpose &purpose);
  void require(Section section, const Purpose &purpose, Signal condition) {
    emitter.require(section, purpose, condition);
  }

  /// The predicate that shows the plan.
  [[nodiscard]] Predicate shown() const;
  std::vector<Rule> finish();

private:
  [[nodiscard]] bool isSweep() const { return transition.slotCount() > 1; }
  void encodeState();
  void encodeActions();
  void numberMoves(std::vector<Rule> &rules);

  Task &task;
  Transition &transition;
  NameSupply &names;
  Emitter emitter;
  Name chosen;
  Name extraState;
  std::unordered_map<Signal, Atom> stateAtoms;
};

} // namespace al2lp::step
