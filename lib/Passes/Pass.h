#pragma once

#include "Backend/Dialect.h"
#include "Backend/NameTable.h"
#include "Ground/Ledger.h"
#include "IR/PlanPromise.h"
#include "IR/Program.h"
#include "Support/PassReport.h"

#include <algorithm>
#include <memory>
#include <set>

namespace al2lp {

namespace ground {
struct Task;
}
struct AnalysedStep;

/// The name under which the grounding of a step is reported, like a pass of the ground IR.
inline constexpr std::string_view groundingPhase = "ground-step";

/// A horizon, or a bound on the length of a plan, may be this large.
inline constexpr int stepLimit = 1'000'000;

enum class Shown : std::uint8_t { Actions, All };

struct PassOptions {
  Target target = Target::Clingo;
  int level = 2;
  PlanPromise plans = PlanPromise::Every;
  Shown show = Shown::Actions;
  /// Asks for a one-shot program with exactly this many steps.
  std::optional<int> horizon = {};
  std::optional<int> maxSteps = {};
  bool ignoresCosts = false;
  /// Applies the rewrites that only pay on large programs to small ones too, so as to test them.
  bool eager = false;

  /// The length for which a program is ground at once, unless it is ground step by step.
  [[nodiscard]] std::optional<int> oneShotLength() const {
    return plans == PlanPromise::Cheapest ? maxSteps : horizon;
  }
};

struct PassContext {
  PassOptions options;
  /// If there are none, `analyseStep` sets those for encoding the program.
  std::optional<ground::StepLimits> stepLimits = {};
  /// Sees each pass of the ground IR.
  std::function<void(const PassReport &, const ground::Task &)> taskObserver = {};

  /// The source's names for the predicates that a pass has renamed.
  std::unordered_map<Name, Name> sourceNames = {};
  /// Set by `analyseStep`. It is null if the step could not be ground.
  std::optional<std::shared_ptr<const AnalysedStep>> step = {};
  ground::Ledger ledger = {};
  /// Set by the `rename` pass.
  NameTable names = {};
  /// What the output keeps. A pass that gives up plans, as `options.plans` allows, lowers it.
  PlanPromise kept = PlanPromise::Every;
  /// The lengths at which the output asks for the goal, if it does not at all of them.
  std::set<int> askedLengths = {};
  /// Whether one step of the solver takes many actions.
  bool isExistsStep = false;
  /// Proved: no plan has more steps.
  std::optional<int> provedBound = {};

  /// The length after which a solver may stop: the lower of the user's bound and the proved one.
  [[nodiscard]] std::optional<int> lastLength() const {
    return provedBound ? std::min(*provedBound, options.maxSteps.value_or(*provedBound))
                       : options.maxSteps;
  }
};

struct Pass {
  std::string_view name;
  /// Returns whether the program changed.
  bool (*run)(Program &, PassContext &);
  /// The lowest optimisation level at which it runs.
  int level = 0;
};

} // namespace al2lp
