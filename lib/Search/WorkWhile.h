#pragma once

#include "Engine/Engine.h"
#include "Solver/Work.h"

namespace al2lp {

inline WorkHook hookTo(engine::Supervisor &supervisor) {
  return inBatches([&supervisor](std::int64_t work) { supervisor.spend(work); });
}

/// Works on one target for as long as `isWanted`, since another engine may settle it meanwhile.
/// `work` takes the hook to call.
template <class Test, class Work>
void workWhile(engine::Supervisor &supervisor, const Test &isWanted, const Work &work) {
  class Superseded : public std::exception {};
  try {
    work(inBatches([&](std::int64_t done) {
      supervisor.spend(done);
      if (!isWanted())
        throw Superseded();
    }));
  } catch (const Superseded &) { // NOLINT(bugprone-empty-catch): there is nothing left to do.
  }
}

} // namespace al2lp
