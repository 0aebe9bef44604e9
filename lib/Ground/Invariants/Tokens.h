#pragma once

#include "Ground/Task/Samples.h"

namespace al2lp::ground {

/// Like atoms of which a few are true, and move: the cells with a stone, say.
struct TokenFamily {
  std::vector<AtomIndex> atoms;
  /// How many are true at first.
  std::size_t count;
};

/// The families whose number of true atoms grows in no sample.
std::vector<TokenFamily> guessTokens(const Task &task, const std::vector<States> &samples);

} // namespace al2lp::ground
