#pragma once

#include "Solver/Solver.h"

#include <chrono>

namespace al2lp {

using Seconds = std::chrono::duration<double>;

/// How much processor time a thread beside the main search may take. All times are the
/// process's, so that a busy machine does not change the shares.
struct Pace {
  /// It rests this long first, which is all that most searches need.
  Seconds delay;
  /// What it may then take at once.
  Seconds advance;
  /// Its further share of the time that passes.
  double share;
};

/// Holds the thread that makes it to a pace.
class Pacer {
public:
  explicit Pacer(Pace pace);

  /// Rests while the thread is ahead of its pace. Returns whether `isWanted` still holds.
  bool rest(const WorkHook &isWanted);
  /// Rests now and then. This object must outlive the result.
  WorkHook hook(WorkHook isWanted);

private:
  Pace pace;
  Seconds start;
  Seconds usedBefore;
  unsigned calls = 0;
};

} // namespace al2lp
