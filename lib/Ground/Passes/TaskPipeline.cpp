#include "Ground/Passes/TaskPipeline.h"

namespace al2lp::ground {

bool aimAtTarget(Task &, TaskContext &);
bool chooseVariables(Task &, TaskContext &);
bool completeMatchings(Task &, TaskContext &);
bool conserveTokens(Task &, TaskContext &);
bool deriveOperators(Task &, TaskContext &);
bool dropIdleOperators(Task &, TaskContext &);
bool dropUnreadAtoms(Task &, TaskContext &);
bool dropUnreadFluents(Task &, TaskContext &);
bool enumerateOperators(Task &, TaskContext &);
bool factor(Task &, TaskContext &);
bool findMutexes(Task &, TaskContext &);
bool fixConstants(Task &, TaskContext &);
bool mergeTwinOperators(Task &, TaskContext &);
bool proveMutexes(Task &, TaskContext &);
bool refuteGoal(Task &, TaskContext &);
bool settleIdleStep(Task &, TaskContext &);
bool simplifyCases(Task &, TaskContext &);

using enum Preserved;

std::span<const TaskPass> systemPasses() {
  static const std::vector<TaskPass> passes{
      {"derive-operators", deriveOperators, {ReachableGraph}, 0},
      {"fix-constants", fixConstants, {ReachableGraph}},
      {"drop-unread-fluents", dropUnreadFluents, {GameValues}},
      {"find-mutexes", findMutexes, {ReachableGraph}},
      // The solver's proofs are quicker on what these two leave.
      {"simplify-cases", simplifyCases, {ReachableGraph}},
      {"factor", factor, {ReachableGraph}},
      {"settle-idle-step", settleIdleStep, {ReachableGraph}},
      {"prove-mutexes", proveMutexes, {ReachableGraph}},
      {"simplify-cases", simplifyCases, {ReachableGraph}, 2, "prove-mutexes"},
      {"factor", factor, {ReachableGraph}, 2, "prove-mutexes"},
  };
  return passes;
}

std::span<const TaskPass> searchPasses() {
  static const std::vector<TaskPass> passes = [] {
    std::vector<TaskPass> all{{"enumerate-operators", enumerateOperators, {ReachableGraph}, 0}};
    for (TaskPass pass : systemPasses()) {
      if (pass.afterChangeBy.empty())
        pass.afterChangeBy = all.front().name;
      all.push_back(std::move(pass));
    }
    return all;
  }();
  return passes;
}

std::span<const TaskPass> requestPasses() {
  static const std::vector<TaskPass> passes{
      {"aim-at-target", aimAtTarget, {AllPlans}, 0},
      {"complete-matchings", completeMatchings, {AllPlans}},
      {"fix-constants", fixConstants, {ReachableGraph}},
      {"drop-unread-atoms", dropUnreadAtoms, {GameValues}},
      {"conserve-tokens", conserveTokens, {AllPlans}},
      {"refute-goal", refuteGoal, {ReachableGraph}},
      {"drop-idle-operators", dropIdleOperators, {AllShortestPlans, OneCheapestPlan}},
      {"merge-twin-operators", mergeTwinOperators, {OneShortestPlan, OneCheapestPlan}},
      {"choose-variables", chooseVariables, {ReachableGraph}},
  };
  return passes;
}

} // namespace al2lp::ground
