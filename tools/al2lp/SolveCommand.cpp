#include "Commands.h"
#include "Common/Stats.h"
#include "LiveOutput.h"
#include "Search/Solving.h"
#include "Support/Catalogue/Plans.h"
#include "Support/Resources.h"

#include <fmt/format.h>

#include <thread>
#include <unistd.h>

namespace al2lp {
namespace {

using Seconds = StopSignal::Seconds;

constexpr Seconds tick(0.01);
/// A quick search shows no progress at all.
constexpr Seconds quietTime(0.3);
constexpr Seconds progressInterval(0.1);
/// What is under way when the stop comes gets this long to reach the output.
constexpr Seconds timeToFinish(0.08);

/// Answers a stop while the main thread cannot: when it reads the source, and when it prints.
[[noreturn]] void watch(const StopSignal &stop, LiveOutput &output) {
  for (;; std::this_thread::sleep_for(tick))
    if (stop.hasCome(timeToFinish))
      output.finishAtOnce();
}

/// Waits until the search ends or must be stopped.
void await(Solving &solving, const StopSignal &stop, LiveOutput &output) {
  const bool onTerminal = ::isatty(STDERR_FILENO) != 0;
  for (Seconds nextShown = quietTime; !stop.hasCome() && !solving.waitFor(tick);)
    if (const Seconds taken = stop.elapsed(); onTerminal && taken > nextShown) {
      output.showProgress(fmt::format("{}, {:.1f} s", solving.progress(), taken.count()));
      nextShown = taken + progressInterval;
    }
}

/// By default a quarter is left to the system and to other programs.
std::int64_t memoryLimitOf(const Arguments &arguments) {
  return arguments.memoryLimit.value_or(availableMemory() / 4 * 3);
}

ExitCode reportFallingCosts(Session &session, const Program &program) {
  const auto cost = std::ranges::find_if(program.rules, [&](const Rule &rule) {
    return rule.head && std::ranges::contains(program.minimized, rule.head->predicate());
  });
  session.diagnostics.report(diag::unboundedCost, cost->origin)
      .note({}, "a plan can repeat steps whose cost is negative; bound it with `--max-steps`");
  return ExitCode::BadInput;
}

SolveOptions optionsFrom(const Arguments &arguments) {
  const auto threads = static_cast<unsigned>(arguments.threads.value_or(1));
  return {.passes = arguments.passes,
          .plans = arguments.plans,
          .engine = arguments.engine,
          .count = static_cast<std::size_t>(arguments.planCount.value_or(1)),
          .threads = threads > 0 ? threads : std::max(1U, std::thread::hardware_concurrency()),
          .memoryLimit = memoryLimitOf(arguments)};
}

} // namespace

ExitCode solveCommand(Session &session) {
  const StopSignal stop(session.arguments.timeLimit, memoryLimitOf(session.arguments));
  LiveOutput output(session.arguments, stop);
  // Threads use these until the process ends, so an exception must not unwind them.
  std::optional<Problem> problem;
  std::optional<Solving> solving;
  const auto solve = [&] {
    std::thread(watch, std::cref(stop), std::ref(output)).detach();
    problem = session.loadProblem();
    if (!problem)
      return ExitCode::BadInput;
    output.begin(problem->vocabulary, session.sources);
    solving.emplace(*problem, optionsFrom(session.arguments),
                    SolvingEvents{[&](const Solution &next) { output.list(next); },
                                  [&](const Solution &best) { output.keepReady(best); }});
    output.setSearching(true);
    await(*solving, stop, output);
    try {
      const Outcome outcome = solving->stop(stop.reason());
      if (session.arguments.stats)
        output.remark(describeStats(solving->account()));
      output.finish(outcome);
    } catch (const CostsFallForEver &) {
      output.remark("");
      return reportFallingCosts(session, problem->program);
    }
  };
  output.abandon(runTool("al2lp", [&] { return session.run(solve); }));
}

} // namespace al2lp
