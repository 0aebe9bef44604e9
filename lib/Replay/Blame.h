#pragma once

#include "IR/Program.h"
#include "Plan/Plan.h"

#include <functional>

namespace al2lp {

/// The cause that no sentence states.
inline Finding::Cause oneActionAStep() {
  return {{}, "a step has one action at most, without `--concurrent`"};
}

/// Whether a variant of a lowered program is certain to fail as the program does.
using StillFails = std::function<bool(const Program &)>;

/// A small set of the sentences that restrict a failing program's solutions, which suffices for
/// it to fail. It is minimal if `stillFails` is exact.
std::vector<Finding::Cause> blame(const Program &lowered, const StillFails &stillFails);

/// The rules of a game that give a score of at least `target` to a role that counts, and those that
/// end it. A win needs one of each.
std::vector<Finding::Cause> blameGame(const Program &game, std::optional<int> target);

} // namespace al2lp
