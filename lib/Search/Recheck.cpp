#include "Search/Recheck.h"

#include "Search/Search.h"

#include <algorithm>

namespace al2lp {
namespace {

/// In calls of the work hook.
constexpr std::size_t workForRecheck = 30'000;

/// With `costToBeat`, only a plan that costs less counts.
Recheck searchBriefly(const Problem &problem, const PassOptions &options,
                      std::optional<std::int64_t> costToBeat = {}) {
  Program program = problem.program;
  if (!costToBeat)
    program.minimized.clear();
  std::size_t work = 0;
  bool isBeaten = false;
  const SearchEvents events{
      .onWork =
          [&] {
            // Saying no would only interrupt the solver, and one with a single call ignores that.
            if (isBeaten || ++work >= workForRecheck)
              throw Stopped();
            return true;
          },
      .onImproved = [&](const Candidate &found) { isBeaten = found.answer.cost < costToBeat; }};
  try {
    const SearchEnd end = search(std::move(program), problem.vocabulary, {options}, events);
    if (isBeaten || (end == SearchEnd::Found && !costToBeat))
      return Recheck::Refuted;
    return end == SearchEnd::Impossible ? Recheck::Impossible : Recheck::Confirmed;
  } catch (const Stopped &) {
    return isBeaten ? Recheck::Refuted : Recheck::OutOfWork;
  }
}

/// The analyses of -O2 can take far longer than the search is given.
PassOptions quickToCompile(PassOptions options) {
  options.level = std::min(options.level, 1);
  options.maxSteps.reset();
  return options;
}

} // namespace

Recheck recheckNoPlan(const Problem &problem, const PassOptions &options) {
  return searchBriefly(problem, options);
}

Recheck recheckLength(const Problem &problem, const PassOptions &options, const Run &run) {
  PassOptions shorter = quickToCompile(options);
  shorter.maxSteps = static_cast<int>(run.steps.size()) - 1;
  return searchBriefly(problem, shorter);
}

Recheck recheckCost(const Problem &problem, const PassOptions &options, const Run &run) {
  PassOptions asLong = quickToCompile(options);
  if (!problem.vocabulary.isTimeless())
    asLong.horizon = static_cast<int>(run.steps.size());
  return searchBriefly(problem, asLong, run.cost);
}

} // namespace al2lp
