#pragma once

#include "Plan/Frame.h"
#include "Plan/Vocabulary.h"
#include "Support/Diagnostics.h"

/// Results for other programs.
namespace al2lp {

/// One member of the list in `jsonFrame`.
std::string jsonEntry(const Solution &solution, const Vocabulary &vocabulary);
Frame jsonFrame(const Outcome &outcome, Entries entries, const Vocabulary &vocabulary,
                const Sources &sources);

/// A game's terms are in KIF here, whichever notation it is written in.
std::string replayJson(const Replay &replay, const Vocabulary &vocabulary, const Sources &sources);

std::string diagnosticsJson(const Diagnostics &diagnostics, const Sources &sources);

} // namespace al2lp
