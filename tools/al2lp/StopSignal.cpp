#include "StopSignal.h"

#include <fmt/format.h>

#include <atomic>
#include <csignal>

namespace al2lp {
namespace {

using Clock = std::chrono::steady_clock;

constexpr Clock::time_point never = Clock::time_point::max();
std::atomic<Clock::time_point> interruptedAt = never;

/// `timeout` sends its signal twice, so a second one must change nothing.
void noteInterrupt(int /*signal*/) {
  Clock::time_point expected = never;
  interruptedAt.compare_exchange_strong(expected, Clock::now());
}

} // namespace

StopSignal::StopSignal(std::optional<double> limit) : limit(limit) {
  static_cast<void>(std::signal(SIGINT, noteInterrupt));
}

StopSignal::Seconds StopSignal::elapsed() const { return Clock::now() - start; }

bool StopSignal::hasCome(Seconds ago) const {
  const Clock::time_point interrupt = interruptedAt;
  return (interrupt != never && Clock::now() - interrupt >= ago) ||
         (limit && elapsed() >= Seconds(*limit) + ago);
}

std::string StopSignal::reason() const {
  return limit && interruptedAt.load() == never ? fmt::format("stopped after {} s", *limit)
                                                : "interrupted";
}

} // namespace al2lp
