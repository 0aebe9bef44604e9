#pragma once

#include "Replay/Replayer.h"

namespace al2lp {

/// A program of the action language whose actions are not chosen but read from an answer. Its
/// time is not an argument yet, so that a caller can change its rules.
Compiled scriptedProgram(Program lowered, Claim claim);

Script finishScript(Compiled scripted);

/// What a scripted program reads: an answer's values, and its first `length` steps.
std::vector<Term> factsOf(const Answer &answer, std::size_t length);

} // namespace al2lp
