#pragma once

#include "Replay/Unrolling.h"

/// A variant of a program whose first state may be any that relaxed reachability allows. It has no
/// goal rules; atoms say where the goal holds.
namespace al2lp::open_system {

/// To be assumed: the first state is an initial one.
inline const Name fromStart = Name::builtin("fromStart");
/// To be assumed: no two states are alike, and only the latest may have `goalHolds`.
inline const Name direct = Name::builtin("direct");
/// `memory(Atom, State)`: all of a state that matters to the states after it.
inline const Name memory = Name::builtin("memory");
/// `goalHolds(State)`, whether or not anything is done in the state.
inline const Name goalHolds = Name::builtin("goalHolds");
/// `planEnds(State)`: the goal holds, and nothing is done.
inline const Name planEnds = Name::builtin("planEnds");

enum class Guesses : std::uint8_t { Without, With };

/// Nothing if the program's states cannot be told apart from its time.
std::optional<Script> scriptFor(Program lowered, Guesses guesses);

/// The static atom that holds if `timed` can in some state.
Atom relaxed(const Atom &timed);

SolverLiteral flagIn(const Unrolling &unrolling, Name flag);
/// Nothing if the atom is known to be false.
std::optional<SolverLiteral> inState(const Unrolling &unrolling, Name name, int state);

} // namespace al2lp::open_system
