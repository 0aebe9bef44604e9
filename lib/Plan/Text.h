#pragma once

#include "Plan/Vocabulary.h"

/// Results for a person at a terminal.
namespace al2lp {

/// Each step with what it changed, under a heading if it has a `number` in a list.
std::string textEntry(const Solution &solution, std::optional<std::size_t> number,
                      const Vocabulary &vocabulary);

/// Each state in full.
std::string replayText(const Replay &replay, const Vocabulary &vocabulary, const Sources &sources);

/// Why an outcome is not `Solved`; otherwise nothing.
std::string findingText(const Outcome &outcome, const Sources &sources);

} // namespace al2lp
