#include "StopSignal.h"

#include "Support/Resources.h"

#include <fmt/format.h>

#include <atomic>
#include <csignal>

namespace al2lp {
namespace {

using Clock = std::chrono::steady_clock;

constexpr Clock::time_point never = Clock::time_point::max();
std::atomic<Clock::time_point> interruptedAt = never;
std::atomic<Clock::time_point> fullAt = never;

/// Only the first time counts: `timeout`, for one, sends its signal twice.
void noteNow(std::atomic<Clock::time_point> &moment) {
  Clock::time_point expected = never;
  moment.compare_exchange_strong(expected, Clock::now());
}

void noteInterrupt(int /*signal*/) { noteNow(interruptedAt); }

} // namespace

StopSignal::StopSignal(std::optional<double> limit, std::int64_t memoryLimit)
    : limit(limit), memoryLimit(memoryLimit) {
  static_cast<void>(std::signal(SIGINT, noteInterrupt));
}

StopSignal::Seconds StopSignal::elapsed() const { return Clock::now() - start; }

bool StopSignal::hasCome(Seconds ago) const {
  if (residentMemory() > memoryLimit)
    noteNow(fullAt);
  const Clock::time_point interrupt = std::min(interruptedAt.load(), fullAt.load());
  return (interrupt != never && Clock::now() - interrupt >= ago) ||
         (limit && elapsed() >= Seconds(*limit) + ago);
}

std::string StopSignal::reason() const {
  if (fullAt.load() != never)
    return "the memory limit was reached";
  return limit && interruptedAt.load() == never ? fmt::format("stopped after {} s", *limit)
                                                : "interrupted";
}

} // namespace al2lp
