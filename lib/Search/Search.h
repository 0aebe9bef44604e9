#pragma once

#include "Replay/Audit.h"

namespace al2lp {

/// One way to look for plans.
struct Strategy {
  PassOptions passes;
  /// clingo's options.
  std::vector<std::string> arguments = {};
  /// How many plans are wanted; 0 for all.
  std::size_t count = 1;
};

/// What a search tells its caller on the way. Any of them may be left out.
struct SearchEvents {
  WorkHook onWork = {};
  /// There is no plan of up to so many steps.
  std::function<void(int)> onRefuted = {};
  /// A plan that is cheaper than those before, and perhaps not the cheapest.
  std::function<void(Candidate)> onImproved = {};
  /// One of the plans that were asked for.
  std::function<void(Candidate)> onFound = {};
};

enum class SearchEnd : std::uint8_t {
  Found,
  /// There is no plan of any length.
  Impossible,
  /// There is none of the lengths that the strategy allows.
  OutOfSteps,
};

/// Compiles a lowered program and tries one length after another, as clingo's own loop does.
SearchEnd search(Program lowered, const Vocabulary &vocabulary, const Strategy &strategy,
                 const SearchEvents &events);

} // namespace al2lp
