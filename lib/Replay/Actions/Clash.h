#pragma once

#include "Replay/Replayer.h"

namespace al2lp {

/// A function that gets two values within the first `length` steps of an answer: its declaration,
/// and the rules that give them. Empty if there is none.
std::vector<Finding::Cause> findClash(const Problem &problem, const Answer &answer,
                                      std::size_t length);

} // namespace al2lp
