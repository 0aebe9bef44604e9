#pragma once

#include "Search/Engines.h"

namespace al2lp {

/// A short search on the caller's thread. Its effort is counted in work, so it ends the same way on
/// any machine.
class Trial {
public:
  /// It is for any plan, or for the cheapest that `passes` allow if there is a cost to beat. All
  /// work goes to `onWork`, which may throw to end it.
  Trial(const Vocabulary &vocabulary, const PassOptions &passes, WorkHook onWork,
        std::optional<std::int64_t> costToBeat = {});

  enum class Method : std::uint8_t { Asp, Search, Induction };
  /// Unless the result is known, compiles the program at that level and tries each method in turn,
  /// for so much work each.
  void run(const Program &lowered, int level, std::initializer_list<Method> methods,
           std::int64_t work);

  enum class Result : std::uint8_t { Unknown, Plan, NoPlanWithinSteps, NoPlan };
  [[nodiscard]] Result result() const;

private:
  const Vocabulary &vocabulary;
  PassOptions passes;
  WorkHook onWork;
  std::optional<std::int64_t> costToBeat;
  engine::Findings findings;
};

} // namespace al2lp
