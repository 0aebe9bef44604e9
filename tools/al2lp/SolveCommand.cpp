#include "Commands.h"
#include "Search/Solving.h"

#include <fmt/format.h>

#include <atomic>
#include <csignal>
#include <thread>
#include <unistd.h>
#include <utility>

namespace al2lp {
namespace {

using Clock = std::chrono::steady_clock;
using Seconds = std::chrono::duration<double>;

constexpr Seconds tick(0.05);
/// A quick search shows no progress at all.
constexpr Seconds quietTime(0.3);

std::atomic<bool> interrupted = false;

/// The last part of a time limit, in which the search looks for what to blame as well.
Seconds timeToExplain(Seconds limit) {
  return std::max(limit / 10, std::min(limit / 2, Seconds(0.5)));
}

/// Waits until the search ends, and says why it must be stopped if it does not.
std::string await(Solving &solving, const Session &session, bool timeless,
                  Clock::time_point start) {
  const std::optional<double> limit = session.arguments.timeLimit;
  const bool onTerminal = ::isatty(STDERR_FILENO) != 0;
  bool showsProgress = false;
  bool isExplaining = false;
  std::string reason;
  static_cast<void>(std::signal(SIGINT, [](int) { interrupted = true; }));
  while (reason.empty() && !solving.waitFor(tick)) {
    const Seconds taken = Clock::now() - start;
    if (interrupted)
      reason = "interrupted";
    else if (limit && taken.count() >= *limit)
      reason = fmt::format("stopped after {} s", *limit);
    else if (limit && taken >= Seconds(*limit) - timeToExplain(Seconds(*limit)) &&
             !std::exchange(isExplaining, true))
      solving.explainWithin(Seconds(*limit) - taken);
    showsProgress = onTerminal && taken > quietTime;
    if (showsProgress)
      fmt::print(stderr, "\r{}, {:.1f} s\033[K",
                 timeless ? "solving" : fmt::format("length {}", solving.length()), taken.count());
  }
  // `timeout` sends its signal twice, and the second must not lose the report.
  if (!interrupted)
    static_cast<void>(std::signal(SIGINT, SIG_DFL));
  if (showsProgress)
    fmt::print(stderr, "\r\033[K");
  return reason;
}

SolveOptions optionsFrom(const Arguments &arguments) {
  const auto threads = static_cast<unsigned>(arguments.threads.value_or(1));
  return {.passes = arguments.passes,
          .plans = arguments.plans,
          .count = static_cast<std::size_t>(arguments.planCount.value_or(1)),
          .threads = threads > 0 ? threads : std::max(1U, std::thread::hardware_concurrency())};
}

} // namespace

ExitCode solveCommand(Session &session) {
  const Clock::time_point start = Clock::now();
  const std::optional<Problem> problem = session.loadProblem();
  if (!problem)
    return ExitCode::BadInput;
  Solving solving(*problem, optionsFrom(session.arguments));
  const auto finish = [&] {
    const std::string reason = await(solving, session, problem->vocabulary.isTimeless(), start);
    return session.write(solving.stop(reason), problem->vocabulary);
  };
  const int status = runTool("al2lp", [&] { return session.run(finish); });
  // The search's threads may be deep in the grounder, and there is nothing to wait for.
  std::_Exit(status);
}

} // namespace al2lp
