#pragma once

#include "Ground/Circuit/Rewriter.h"
#include "IR/Program.h"

/// The ground IR. A `Task` is one step of a program as a Boolean circuit, and owns that circuit.
///
/// The circuit's first inputs are the atoms of a state, and the next are the choices. Its gates are
/// the derived variables: their definitions are stratified axioms, and a loop among them is a least
/// fixed point. Everything else in a task is a signal of that circuit.
///
/// A plan starts in an initial state, applies operators whose preconditions hold, passes only
/// through valid states, and ends where the goal holds. Each step makes its own choices, and so do
/// the start and the end; they go in the plan's favour.
namespace al2lp::ground {

using AtomIndex = std::size_t;
using OperatorIndex = std::size_t;

enum class Level : std::uint8_t {
  /// The one operator is the whole step, and reads what is done from the choices.
  TransitionSystem,
  /// Nothing is chosen but the operator, and there is one initial state.
  Operators,
};

struct StateAtom {
  Term name;
  /// Its value in the first state: a constant, or a function of the choices alone.
  Signal initial = never;

  [[nodiscard]] bool startsTrue() const { return initial == always; }
};

/// What a step of a transition system may do.
struct Action {
  /// `does(Role, Move)` or `does(Action, Value)`.
  Term name;
  /// A choice or, where a state depends on what is done in it, an atom.
  Signal taken;
  /// Whether the state offers it. The step's precondition implies that for each action taken.
  Signal legal = always;
};

struct Effect {
  AtomIndex atom;
  /// Its value after the operator, in terms of the state before.
  Signal value;

  auto operator<=>(const Effect &) const = default;
};

/// The fixed amount, and that of each charge whose condition holds. Amounts may be negative.
struct Cost {
  struct Charge {
    Signal condition;
    std::int64_t amount;

    auto operator<=>(const Charge &) const = default;
  };

  std::int64_t fixed = 0;
  std::vector<Charge> charges = {};

  /// Adds a charge, which becomes part of the fixed amount if its condition is constant.
  void add(Signal condition, std::int64_t amount);
  /// No state pays less.
  [[nodiscard]] std::int64_t least() const;
  auto operator<=>(const Cost &) const = default;
};

struct Operator {
  /// The `does` atoms of the step: one for each role, in their order, or none if it is idle.
  std::vector<Term> does;
  Signal precondition;
  /// In the order of their atoms. Every other atom keeps its value.
  std::vector<Effect> effects = {};
  /// In terms of the state before. It includes what that state costs.
  Cost cost = {};

  [[nodiscard]] bool isIdle() const { return does.empty(); }
};

/// Atoms of which at most one holds in any reachable valid state. Their first values are constant.
struct MutexGroup {
  /// In ascending order.
  std::vector<AtomIndex> atoms;
  /// One also holds after any operator that applies, even if the result is not a valid state.
  bool exactlyOne = false;

  /// As a variable, its values are its atoms and then, unless it always has one, none of them.
  [[nodiscard]] std::size_t valueCount() const { return atoms.size() + (exactlyOne ? 0 : 1); }
  bool operator==(const MutexGroup &) const = default;
};

/// That a role has a score in a state. Of several that hold, the highest counts.
struct Score {
  Term role;
  int value;
  Signal holds;
};

struct Objective {
  /// Where a plan may end. In a game that has scores, that is any terminal state.
  Signal goal = always;

  std::vector<Score> scores = {};
  /// A play's score is the lowest of these roles'.
  std::vector<Term> countedRoles = {};
  /// If there is one, a plan must also score this much.
  std::optional<int> target = {};

  /// Whether cheaper plans are better. A plan pays for its start, its operators and its last state.
  bool hasCosts = false;
  /// In terms of the choices alone.
  Cost startCost = {};
  Cost endCost = {};
};

struct Task {
  Level level = Level::TransitionSystem;
  /// How many actions a step takes. The operators' preconditions already say so.
  ActionPolicy policy = ActionPolicy::AtMostOne;
  std::vector<Term> roles;

  Circuit circuit;
  std::vector<StateAtom> atoms;
  /// Only a transition system has these two.
  std::vector<Term> choices;
  std::vector<Action> actions;

  /// The choices that give an initial state. It reads no atom.
  Signal start = always;
  /// What every state of a plan satisfies. It reads no choice. Unlike the other signals, it is also
  /// asked of states that break the invariants.
  Signal valid = always;
  std::vector<Operator> operators;
  Objective objective;

  /// Only an operator task has these. Each atom is in exactly one.
  std::vector<MutexGroup> variables;
  /// These may overlap.
  std::vector<MutexGroup> mutexes;
  /// What else is proved of every reachable state.
  Signals invariants;
  /// The source's names for some gates.
  std::vector<std::pair<Term, Signal>> names;
};

inline Signal signalOf(AtomIndex atom) { return Signal::of(static_cast<GateId>(atom + 1)); }
Signals signalsOf(std::span<const AtomIndex> atoms);
inline Signal signalOfChoice(const Task &task, std::size_t choice) {
  return signalOf(task.atoms.size() + choice);
}

/// The atom that a signal is, or is the negation of.
std::optional<AtomIndex> atomOf(const Task &task, Signal signal);
/// The same for a choice.
std::optional<std::size_t> choiceOf(const Task &task, Signal signal);
/// The atoms that `roots` depend on, in order.
std::vector<AtomIndex> supportOf(const Task &task, std::span<const Signal> roots);
bool readsChoice(const Task &task, std::span<const Signal> roots);

/// Each atom as a signal.
Signals currentState(const Task &task);

/// Each atom's value after an operator.
Signals stateAfter(const Task &task, const Operator &op);
Signal valueAfter(const Operator &op, AtomIndex atom);

/// An effect in the form `sets or (atom and not clears)`. A solver can then tell that an atom
/// stays without knowing the operator.
struct Change {
  Signal sets;
  Signal clears;
};

Change changeOf(Circuit &circuit, Signal effect, Signal atom);

/// Moves the source's names to the gates that a rewriter made of theirs.
void renameGates(Task &task, const Rewriter &rewriter);

/// The signals that are asked at the start: `start`, the atoms' first values, and the start's cost.
std::vector<Signal *> startSignalsOf(Task &task);
/// The signals that are asked of a last state: the goal, the scores, and the end's cost.
std::vector<Signal *> endSignalsOf(Task &task);
/// The signals that are asked of a reachable state, other than effects: the goal, preconditions,
/// and the conditions of scores, costs and actions.
std::vector<Signal *> conditionsOf(Task &task);
/// Those, every effect, and `valid`.
Signals rootsOf(const Task &task);
/// How many operands the gates of those roots have.
std::size_t wiresOf(const Task &task);
/// Those roots, and the signals of the start, the invariants and what takes each action.
Signals allSignalsOf(const Task &task);
/// Folds the charges, scores and operators whose conditions have become constant.
void dropSettled(Task &task);

/// The goal, and that each counted role scores at least `least`.
Signal goalWithScore(Task &task, int least);

/// The places in `actions` of each role's moves, in the order of the roles.
std::vector<std::vector<std::size_t>> actionsByRole(const Task &system);

/// `valid`, and all that is proved of reachable states.
Signal knownOfStates(Task &task);

} // namespace al2lp::ground
