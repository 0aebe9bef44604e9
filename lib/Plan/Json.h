#pragma once

#include "Plan/Vocabulary.h"
#include "Support/Diagnostics.h"

/// Results for other programs.
namespace al2lp {

std::string outcomeJson(const Outcome &outcome, const Vocabulary &vocabulary,
                        const Sources &sources);

/// A game's terms are in KIF here, whichever notation it is written in.
std::string replayJson(const Replay &replay, const Vocabulary &vocabulary, const Sources &sources);

std::string diagnosticsJson(const Diagnostics &diagnostics, const Sources &sources);

} // namespace al2lp
