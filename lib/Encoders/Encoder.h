#pragma once

#include "Encoders/Emitter.h"
#include "Ground/Grounding/Grounding.h"
#include "Ground/Task/Transition.h"

namespace al2lp::ground {

/// The name `stem(number)`, for an added atom.
inline Term counting(std::string_view stem, int number) {
  return Term::symbol(Name(stem), {Term::integer(number)});
}

/// Writes a task's transition as rules or, if the source's rules describe it, only what is proved
/// of it. Others may add what they have proved, before `finish`.
class Encoder {
public:
  Encoder(Task &task, Transition &transition, const Origin &origin, NameSupply &names);

  /// A new atom of the state. Its value in the next state is still to be given.
  Signal addAtom(Term name, bool initial);
  void setNext(Signal atom, Signal value, const Purpose &purpose);
  /// A new atom that is chosen in every state: its value in this state, and in the next.
  std::pair<Signal, Signal> addChoice(Term name, const Purpose &purpose);
  void require(Section section, const Purpose &purpose, Signal condition) {
    emitter.require(section, purpose, condition);
  }

  /// The predicate that shows the plan.
  [[nodiscard]] Predicate shown() const;
  std::vector<Rule> finish();

  Task &task;
  Transition &transition;

private:
  [[nodiscard]] bool isExistsStep() const { return transition.slotCount() > 1; }
  void bindToSource(const Origin &origin);
  void bindOperatorsToSource();
  /// The atom that says that an operator is chosen.
  Atom atomFor(OperatorIndex index);
  void defineIdle(Signal isIdle);
  void encodeState();
  void encodeActions();
  void encodeMutexes();
  void numberMoves();

  NameSupply &names;
  Emitter emitter;
  Name chosen;
  /// The predicate for the operators in which several roles move.
  Name joint;
  /// The predicates of the added atoms that are carried over, and of those that are chosen.
  Name memory;
  Name guess;
  std::unordered_map<Signal, Atom> stateAtoms;
  std::vector<Rule> liftedRules;
};

} // namespace al2lp::ground
