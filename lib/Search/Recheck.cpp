#include "Search/Recheck.h"

#include <algorithm>

namespace al2lp {
namespace {

constexpr std::int64_t workForRecheck = 100 * millisecondOfWork;

/// With `costToBeat`, only a plan that costs less counts.
Recheck searchBriefly(const Problem &problem, const PassOptions &options,
                      std::optional<std::int64_t> costToBeat = {}) {
  Trial trial(problem.vocabulary, options, [](std::int64_t) {}, costToBeat);
  trial.run(problem.program, options.level, {Trial::Method::Asp}, workForRecheck);
  return trial.result();
}

/// The analyses of -O2 can take far longer than the search is given.
PassOptions quickToCompile(PassOptions options) {
  options.level = std::min(options.level, 1);
  options.maxSteps.reset();
  options.plans = PlanPromise::Every;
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
  if (options.plans == PlanPromise::Cheapest)
    asLong.maxSteps = options.maxSteps;
  else if (!problem.vocabulary.isTimeless())
    asLong.horizon = static_cast<int>(run.steps.size());
  return searchBriefly(problem, asLong, run.cost);
}

} // namespace al2lp
