#pragma once

#include "IR/Program.h"

namespace al2lp::game_script {

/// `initial(Fluent)`: it holds in the first state.
inline const Name initial = Name::builtin("initial");
/// `next(Fluent, State)`: it holds in the state after.
inline const Name next = Name::builtin("next");
/// `endedBy(N, State)`: the game's rule number N derives `terminal`.
inline const Name endedBy = Name::builtin("endedBy");

/// Makes a lowered game derive those three, and leave its states to be given as facts.
void deriveNextState(Program &game);

} // namespace al2lp::game_script
