#pragma once

#include "Replay/Problem.h"
#include "Search/Scoreboard.h"
#include "Search/SolveOptions.h"

/// What a scoreboard tells the user.
namespace al2lp {

/// Marks a solution as shortest or best, where the findings prove that.
void addClaims(Solution &solution, const engine::Findings &findings, const Problem &problem);

/// The outcome of a search and, if it fell short, how far it got and what to try. `reason` says why
/// it was stopped, if it was.
Outcome concluded(Scoreboard::Standing standing, const Problem &problem,
                  const SolveOptions &options, std::string_view reason);

/// The states so far, the bound and the best plan, in a few words.
std::string describeProgress(const Scoreboard::Standing &standing);

/// Enters what each engine has done, for `--stats`.
void addEfforts(const Scoreboard::Standing &standing, ground::Ledger &ledger);

} // namespace al2lp
