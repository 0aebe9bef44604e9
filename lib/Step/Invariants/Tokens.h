#pragma once

#include "Step/Task/Samples.h"

namespace al2lp::step {

/// Like atoms of which a few are true, and move: the cells with a stone, say.
struct TokenFamily {
  std::vector<AtomIndex> atoms;
  /// How many are true at first.
  std::size_t count;
};

/// The families whose number of true atoms grows in no sample.
std::vector<TokenFamily> guessTokens(const Task &task, const std::vector<States> &samples);

/// Where a goal needs every token and provably none can be made, no plan loses one, and the last
/// state has none elsewhere. Adds both to the task; every plan stays.
void conserveTokens(Task &task, const TokenFamily &family);

} // namespace al2lp::step
