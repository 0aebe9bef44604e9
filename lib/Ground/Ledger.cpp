#include "Ground/Ledger.h"

#include "Support/Resources.h"

#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <utility>

namespace al2lp::ground {

void Ledger::found(std::string what) { entries.push_back({phase, true, std::move(what)}); }

void Ledger::stoodDown(std::string why) {
  Entry entry{phase, false, std::move(why)};
  if (std::ranges::find(entries, entry) == entries.end())
    entries.push_back(std::move(entry));
}

void Ledger::passed(const Limit &limit) {
  if (!hasPassed(limit))
    limitsPassed.push_back(limit.name);
  stoodDown(
      fmt::format("past the limit of {} on the {}", fmt::group_digits(limit.amount), limit.name));
}

bool Ledger::hasPassed(const Limit &limit) const {
  return std::ranges::count(limitsPassed, limit.name) > 0;
}

void Ledger::add(const Ledger &other) {
  for (const Entry &entry : other.entries)
    if (!std::ranges::contains(entries, entry))
      entries.push_back(entry);
  for (const Time &time : other.times)
    if (const auto old = std::ranges::find(times, time.phase, &Time::phase); old != times.end())
      old->seconds += time.seconds;
    else
      times.push_back(time);
}

void Ledger::count(std::int64_t wires) const {
  constexpr std::int64_t nanosecondsPerWire = 3;
  if (onWork)
    onWork(wires * nanosecondsPerWire);
}

Phase::Phase(Ledger &ledger, std::string_view name) : ledger(ledger), outer(ledger.phase) {
  switchTo(std::string(name));
  if (std::ranges::count(ledger.times, name, &Ledger::Time::phase) == 0)
    ledger.times.push_back({ledger.phase, 0});
}

Phase::~Phase() { switchTo(std::move(outer)); }

void Phase::switchTo(std::string name) {
  const double now = secondsOfThread();
  const auto time = std::ranges::find(ledger.times, ledger.phase, &Ledger::Time::phase);
  if (time != ledger.times.end())
    time->seconds += now - ledger.lastSwitch;
  ledger.lastSwitch = now;
  ledger.phase = std::move(name);
}

void Budget::report() {
  constexpr std::int64_t workBetweenReports = 100'000;
  nextReport = isSpent() ? std::numeric_limits<std::int64_t>::min()
                         : std::max<std::int64_t>(left - workBetweenReports, 0);
  if (isSpent())
    account->passed(limit);
  account->count(std::exchange(lastReport, left) - std::max<std::int64_t>(left, 0));
}

} // namespace al2lp::ground
