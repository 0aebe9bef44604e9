#pragma once

#include "IR/Program.h"
#include "Step/Circuit/Rewriter.h"

namespace al2lp::step {

using AtomIndex = std::size_t;
using ActionIndex = std::size_t;

struct StateAtom {
  Term name;
  bool initial = false;
};

struct Effect {
  AtomIndex atom;
  /// Its value after the action, in terms of the state before.
  Signal value;

  auto operator<=>(const Effect &) const = default;
};

struct Action {
  /// The `does` atom. An idle step has none.
  std::optional<Term> does;
  Signal precondition;
  /// In the order of their atoms. Every other atom keeps its value.
  std::vector<Effect> effects = {};

  [[nodiscard]] bool isIdle() const { return !does; }
};

/// Atoms of which at most one holds in any reachable state.
struct Group {
  std::vector<AtomIndex> atoms;
  /// One also holds after any action that applies, even if the result is not a valid state.
  bool exactlyOne = false;

  /// As a variable, its values are its atoms and then, unless it always has one, none of them.
  [[nodiscard]] std::size_t valueCount() const { return atoms.size() + (exactlyOne ? 0 : 1); }
};

/// A ground transition system with one initial state, in which a step is one action with one
/// result. Its signals speak of a state: input number `i` of the circuit is atom `i`.
struct Task {
  Circuit circuit;
  std::vector<StateAtom> atoms;
  std::vector<Action> actions;
  /// What every state of a plan satisfies. Unlike the other signals, it is also asked of states
  /// that break the invariants.
  Signal valid = always;
  Signal goal;

  std::vector<Group> groups;
  /// What else is proved of every reachable state.
  Signals invariants;
  /// The size of the source's rules for one step, in ground literals. There is none if an action
  /// reaches a positive loop there, which a solver is slow to handle.
  std::optional<std::size_t> sourceWires;
  /// The source's names for some gates.
  std::vector<std::pair<Term, Signal>> names;
};

/// An atom's name without the `holds` that a game's fluents have around them.
Term fluentOf(const StateAtom &atom);

inline Signal signalOf(AtomIndex atom) { return Signal::of(static_cast<GateId>(atom + 1)); }
Signals signalsOf(std::span<const AtomIndex> atoms);

/// The atom that a signal is, or is the negation of.
std::optional<AtomIndex> atomOf(const Task &task, Signal signal);
/// The atoms that `roots` depend on, in order.
std::vector<AtomIndex> supportOf(const Task &task, std::span<const Signal> roots);

/// How many operands the gates of a task have.
std::size_t wiresOf(const Task &task);

/// Each atom as a signal.
Signals currentState(const Task &task);

/// Each atom's value after an action.
Signals stateAfter(const Task &task, const Action &action);
Signal valueAfter(const Action &action, AtomIndex atom);

/// An effect in the form `sets or (atom and not clears)`. A solver can then tell that an atom
/// stays without knowing the action.
struct Change {
  Signal sets;
  Signal clears;
};

Change changeOf(Circuit &circuit, Signal effect, Signal atom);

/// Moves the source's names to the gates that a rewriter made of theirs.
void renameGates(Task &task, const Rewriter &rewriter);

/// Every precondition and effect, with `valid` and the goal.
Signals rootsOf(const Task &task);
/// `valid`, and all that is proved of reachable states.
Signal knownOfStates(Task &task);

} // namespace al2lp::step
