#pragma once

#include "Ground/Ledger.h"
#include "Ground/Task/Samples.h"

namespace al2lp::ground {

/// What a pass leaves as it was, or what a request needs to be left.
enum class Preserved : std::uint8_t {
  /// The reachable states, their operators, costs and scores, and where the goal holds.
  ReachableGraph,
  /// The score that each role can force, or reach with help, and the plays that give it.
  GameValues,
  AllPlans,
  AllShortestPlans,
  /// Of the shortest plans, one that is cheapest among them.
  OneShortestPlan,
  AllCheapestPlans,
  OneCheapestPlan,
  Solvability,
};

/// Whether whatever preserves `given` preserves `needed` too.
bool implies(Preserved given, Preserved needed);

/// What the passes over one task share.
struct TaskContext {
  explicit TaskContext(Ledger &ledger, const StepLimits &limits = limit::stepToEncode)
      : ledger(&ledger), limits(limits) {}

  /// The states of random walks, taken when they are first asked for.
  const std::vector<States> &samplesOf(const Task &task);

  Ledger *ledger;
  StepLimits limits;
  /// A pass that numbers the atoms anew clears them.
  std::vector<States> samples;
};

struct TaskPass {
  std::string_view name;
  /// Returns whether the task changed.
  bool (*run)(Task &, TaskContext &);
  /// The strongest things that it preserves.
  std::vector<Preserved> preserved;
  /// The lowest optimisation level at which it runs.
  int level = 2;
  /// In the pipeline, it runs only if the pass of this name has changed the task.
  std::string_view afterChangeBy = {};

  [[nodiscard]] bool preserves(Preserved needed) const;
};

} // namespace al2lp::ground
