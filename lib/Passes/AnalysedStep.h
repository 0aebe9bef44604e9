#pragma once

#include "Ground/Grounding/Grounding.h"
#include "Ground/Passes/TaskPassManager.h"
#include "Passes/Pass.h"

namespace al2lp {

/// A program's ground task, with all that is proved of it whatever the goal. It never changes, so
/// threads share it, and each request starts from a copy.
struct AnalysedStep {
  ground::Task task;
  ground::Origin origin;
  /// The states of random walks, if a pass has needed them.
  std::vector<ground::States> samples;
  /// If not, two answers with the same actions may show different values.
  bool choosesOnlyActions;
};

/// Grounds the step of an expanded program and runs the system's passes, unless the context has the
/// result already. If it is null, the context's ledger says why. Otherwise the program gains a
/// clock in place of any step numbers in its rules.
const AnalysedStep *analyseStep(Program &program, PassContext &context);

/// The step after the passes for state-space search. If it `isSequential`, it loses the steps that
/// take several actions, and so perhaps plans.
AnalysedStep withOperators(AnalysedStep step, bool isSequential, PassContext &context);

/// A task that is pruned for one request.
struct RequestedTask {
  ground::Task task;
  ground::TaskContext context;
  /// The passes that changed it.
  std::vector<ground::TaskPass> changedBy;
};

/// Runs those of the remaining passes that preserve what is needed. A task with scores is aimed at
/// `target`, if there is one.
RequestedTask requestTask(const AnalysedStep &step, ground::Preserved needed,
                          std::optional<int> target, PassContext &context);

} // namespace al2lp
