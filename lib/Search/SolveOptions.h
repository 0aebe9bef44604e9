#pragma once

#include "Passes/Pass.h"

namespace al2lp {

enum class EngineChoice : std::uint8_t { Asp, Search };

/// Thrown in place of an outcome if for each plan there is a cheaper one.
class CostsFallForEver : public std::exception {};

struct SolveOptions {
  PassOptions passes;
  std::optional<PlanPromise> plans = {};
  /// Without one, both engines share the time.
  std::optional<EngineChoice> engine = {};
  /// How many plans are wanted; 0 for all.
  std::size_t count = 1;
  /// How many engines may run at once.
  std::size_t threads = 1;
  /// The bytes that the process may hold.
  std::int64_t memoryLimit = std::numeric_limits<std::int64_t>::max();
};

} // namespace al2lp
