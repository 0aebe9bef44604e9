#pragma once

#include "Backend/Dialect.h"
#include "Backend/NameTable.h"
#include "IR/Program.h"

namespace al2lp {

/// Which plans `-O2` must keep.
enum class PlanPromise : std::uint8_t {
  /// The first models are exactly the shortest plans.
  Shortest,
  /// The first models are shortest plans, though perhaps not all of them.
  OneShortest,
  /// Every model is a plan, and there is a model if there is a plan.
  Any,
  /// Exactly the plans of `-O0`, at every length.
  Every,
};

enum class Shown : std::uint8_t { Actions, All };

struct PassOptions {
  Target target = Target::Clingo;
  int level = 2;
  PlanPromise plans = PlanPromise::Every;
  Shown show = Shown::Actions;
  /// Asks for a one-shot program with exactly this many steps.
  std::optional<int> horizon = {};
  std::optional<int> maxSteps = {};
};

struct PassContext {
  PassOptions options;
  /// Set by the `rename` pass.
  NameTable names = {};
  /// What the output keeps. A pass that gives up plans, as `options.plans` allows, lowers it.
  PlanPromise kept = PlanPromise::Every;
};

struct Pass {
  std::string_view name;
  /// Returns whether the program changed.
  bool (*run)(Program &, PassContext &);
  /// The lowest optimisation level at which it runs.
  int level = 0;
};

} // namespace al2lp
