#include "Ground/Ledger.h"

#include <fmt/format.h>

#include <algorithm>
#include <limits>

namespace al2lp::ground {

void Ledger::found(std::string what) { entries.push_back({phase, true, std::move(what)}); }

void Ledger::stoodDown(std::string why) {
  Entry entry{phase, false, std::move(why)};
  if (std::ranges::find(entries, entry) == entries.end())
    entries.push_back(std::move(entry));
}

void Ledger::passed(const Limit &limit) {
  stoodDown(
      fmt::format("past the limit of {} on the {}", fmt::group_digits(limit.amount), limit.name));
}

Phase::Phase(Ledger &ledger, std::string_view name) : ledger(ledger), outer(ledger.phase) {
  switchTo(std::string(name));
  if (std::ranges::count(ledger.times, name, &Ledger::Time::phase) == 0)
    ledger.times.push_back({ledger.phase, 0});
}

Phase::~Phase() { switchTo(std::move(outer)); }

void Phase::switchTo(std::string name) {
  const auto now = std::chrono::steady_clock::now();
  const auto time = std::ranges::find(ledger.times, ledger.phase, &Ledger::Time::phase);
  if (time != ledger.times.end())
    time->seconds += std::chrono::duration<double>(now - ledger.lastSwitch).count();
  ledger.lastSwitch = now;
  ledger.phase = std::move(name);
}

void Budget::report() {
  constexpr std::int64_t workBetweenReports = 1'000'000;
  nextReport = isSpent() ? std::numeric_limits<std::int64_t>::min()
                         : std::max<std::int64_t>(left - workBetweenReports, 0);
  if (isSpent())
    account->passed(limit);
  if (account->onWork)
    account->onWork();
}

} // namespace al2lp::ground
