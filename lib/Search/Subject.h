#pragma once

#include "Driver/Compile.h"
#include "Engine/Findings.h"
#include "Ground/Passes/TaskPass.h"
#include "Solver/Work.h"

#include <mutex>

namespace al2lp {

/// The program that the engines work on, compiled as far as all of them and all targets can share.
/// Nothing changes that part, so any thread may ask for more. Each request tells its work to a
/// hook.
class Subject {
public:
  /// The program is not told the bound on steps, so that what it rules out holds for all lengths.
  Subject(Program program, PassOptions options, const WorkHook &onWork);

  [[nodiscard]] const Program &program() const { return shared.program; }
  [[nodiscard]] const PassOptions &options() const { return shared.context.options; }
  [[nodiscard]] engine::Targets targets() const { return engine::targetsOf(program().scoring); }

  /// The program for the solver, optimised at no more than `level`.
  [[nodiscard]] Compiled compiledFor(std::optional<int> target, PlanPromise promise, int level,
                                     const WorkHook &onWork) const;

  struct Request {
    ground::Preserved needed;
    std::optional<int> target = {};
    /// Allows a larger step, and turns a transition system into operators if it can.
    bool isForSearch = false;
    /// Keeps only the steps that take one action at most.
    bool isSequential = false;
  };
  struct GroundTask {
    ground::Task task;
    bool choosesOnlyActions;
    /// Why it is no operator task, if it is none.
    std::string obstacle;
  };
  /// It throws `engine::Refusal` if the step cannot be ground.
  [[nodiscard]] GroundTask taskFor(const Request &request, const WorkHook &onWork) const;

  /// What all of those have found so far.
  [[nodiscard]] ground::Ledger account() const;

private:
  [[nodiscard]] Compiled copyWith(const WorkHook &onWork) const;
  void record(const ground::Ledger &more) const;

  /// Only kept while it has no target.
  std::optional<Program> lowered;
  Compiled shared;
  mutable std::mutex mutex;
  mutable ground::Ledger ledger;
};

} // namespace al2lp
