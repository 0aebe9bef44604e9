#pragma once

#include <cstdint>
#include <exception>
#include <functional>
#include <utility>

namespace al2lp {

/// Hears of work as it is done, in units of about a nanosecond. These are counted and not measured,
/// so they do not depend on the machine. It ends the work by throwing.
using WorkHook = std::function<void(std::int64_t)>;

/// What a work hook throws if the result is no longer wanted, or is not worth more work.
class Stopped : public std::exception {};

inline constexpr std::int64_t millisecondOfWork = 1'000'000;

/// Passes work on a millisecond at a time, as that is slow to do for each ground rule.
inline WorkHook inBatches(WorkHook hook) {
  return [hook = std::move(hook), untold = std::int64_t{0}](std::int64_t work) mutable {
    untold += work;
    if (untold >= millisecondOfWork)
      hook(std::exchange(untold, 0));
  };
}

/// What libclingo takes for each thing that it reports.
namespace clingo_work {
inline constexpr std::int64_t groundRule = 2'000;
inline constexpr std::int64_t binding = 150;
inline constexpr std::int64_t call = 50'000;
} // namespace clingo_work

} // namespace al2lp
