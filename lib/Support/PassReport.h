#pragma once

#include <chrono>
#include <string_view>

namespace al2lp {

/// What one run of a pass did.
struct PassReport {
  std::string_view name;
  bool changed;
  double seconds;
};

/// `run` returns whether it changed anything.
template <class Run> PassReport timePass(std::string_view name, const Run &run) {
  using Clock = std::chrono::steady_clock;
  const auto start = Clock::now();
  const bool changed = run();
  return {name, changed, std::chrono::duration<double>(Clock::now() - start).count()};
}

} // namespace al2lp
