#pragma once

#include "Search/Engines.h"
#include "Search/SolveOptions.h"

namespace al2lp {

/// An engine in a race, with its share of the time.
struct Entrant {
  std::string name;
  std::unique_ptr<engine::Engine> engine;
  /// It waits until the others have done this much work each.
  std::int64_t delay = 0;
  /// Its work counts this many times.
  int handicap = 1;
  /// It only helps, so the race does not wait for it.
  bool isAide = false;
  /// Takes its place if it ends without an answer.
  std::unique_ptr<engine::Engine> standIn = {};
};

using Lineup = std::vector<Entrant>;

/// Who races to answer a query.
Lineup lineupFor(const engine::Query &query, const Subject &subject, const Vocabulary &vocabulary,
                 const SolveOptions &options, const AspSettings &asp);

/// Who races to list plans.
Lineup lineupToList(const Subject &subject, const Vocabulary &vocabulary,
                    const SolveOptions &options);

} // namespace al2lp
