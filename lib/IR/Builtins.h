#pragma once

#include "IR/Term.h"

namespace al2lp {

inline const Term trueValue = Term::symbol(Name("true"));
inline const Term falseValue = Term::symbol(Name("false"));

} // namespace al2lp

/// The names that mean the same in every program. IR text spells them with a `$`.
namespace al2lp::builtin {

/// `does(Role, Move)` or `does(Action, Value)`: taken in this state.
inline const Name does = Name::builtin("does");
/// `legal(Role, Move)` or `legal(Action, Value)`: what `does` is chosen from.
inline const Name legal = Name::builtin("legal");
/// `acting`: a step follows this state. Only where actions are not one per role.
inline const Name acting = Name::builtin("acting");

inline const Name role = Name::builtin("role");
/// `holds(Fluent)`: a game's state.
inline const Name holds = Name::builtin("holds");
inline const Name terminal = Name::builtin("terminal");
/// `goal(Role, Score)`.
inline const Name goal = Name::builtin("goal");
/// `moveDomain(Move)`: a static superset of the legal moves. Where a rule defines it, moves are
/// chosen from it.
inline const Name moveDomain = Name::builtin("moveDomain");

/// `value(Function, Value)`: a shown static function.
inline const Name value = Name::builtin("value");
/// `valueAt(Function, Value)`: a shown fluent or event. It is printed as `value`.
inline const Name valueAt = Name::builtin("valueAt");
/// `numberedDoes(Role, Move, Step)`: a move that carries its own step. It is printed as `does`.
inline const Name numberedDoes = Name::builtin("numberedDoes");

/// The number of the current state, from 1; in a transition, that of the earlier state. Once
/// time is an argument, it is the solver's step parameter.
inline const Term now = Term::symbol(Name::builtin("t"));

} // namespace al2lp::builtin
