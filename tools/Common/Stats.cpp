#include "Common/Stats.h"

#include <fmt/format.h>

#include <algorithm>

namespace al2lp {

std::string describeStats(const ground::Ledger &ledger) {
  using ground::Ledger;
  std::vector<Ledger::Time> phases = ledger.times;
  for (const Ledger::Entry &entry : ledger.entries)
    if (std::ranges::count(phases, entry.phase, &Ledger::Time::phase) == 0)
      phases.push_back({entry.phase, 0});

  std::string text;
  for (const auto &[phase, seconds] : phases) {
    text += fmt::format("{:9.1f} ms  {}\n", seconds * 1000, phase);
    for (const Ledger::Entry &entry : ledger.entries)
      if (entry.phase == phase)
        text +=
            fmt::format("{:16}{}: {}\n", "", entry.isFinding ? "found" : "stood down", entry.text);
  }
  return text;
}

} // namespace al2lp
