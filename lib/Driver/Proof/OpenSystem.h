#pragma once

#include "Driver/Unrolling.h"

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

/// Nothing if the program's states cannot be told apart from its time, or cannot be bounded.
std::optional<Script> scriptFor(Program lowered);

} // namespace al2lp::open_system
