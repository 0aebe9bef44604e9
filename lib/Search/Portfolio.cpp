#include "Search/Portfolio.h"

#include <fmt/format.h>

#include <array>

namespace al2lp {
namespace {

/// clasp's configurations, the most useful first.
constexpr auto configurations =
    std::to_array<std::string_view>({"tweety", "trendy", "jumpy", "crafty", "handy", "frumpy"});

} // namespace

std::vector<Strategy> portfolio(const Program &lowered, const SolveOptions &options) {
  const bool wantsOne = options.count == 1;
  PlanPromise promise = promiseFor(lowered, options.passes, options.plans);
  if (promise != PlanPromise::Every && !wantsOne)
    promise = PlanPromise::Shortest;
  else if (promise == PlanPromise::Shortest && wantsOne)
    promise = PlanPromise::OneShortest;

  std::vector<Strategy> strategies;
  for (std::size_t lane = 0; lane < (wantsOne ? options.threads : 1); ++lane) {
    Strategy &strategy = strategies.emplace_back(options.passes);
    strategy.count = options.count;
    // Sweeps win where moves are independent, and single moves where they are not.
    strategy.passes.plans =
        promise == PlanPromise::Any && lane % 2 == 1 ? PlanPromise::OneShortest : promise;
    strategy.arguments = {
        fmt::format("--configuration={}", configurations[lane % configurations.size()])};
    if (lane >= configurations.size())
      strategy.arguments.insert(strategy.arguments.end(),
                                {"--rand-freq=0.01", fmt::format("--seed={}", lane)});
  }
  return strategies;
}

} // namespace al2lp
