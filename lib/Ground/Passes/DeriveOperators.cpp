// Turns a transition system into an operator task, by putting each thing that a step can do for
// the choices:
//
//   open' = does(push) or (open and not does(pull))      becomes      push: open := true
//                                                                     pull: open := false
//
// Every step of the system is one operator, so the reachable graph stays the same.

#include "Ground/Invariants/JointMoves.h"
#include "Ground/Passes/Derivation.h"

namespace al2lp::ground {
namespace {

std::optional<std::string_view> obstacleIn(const Task &system) {
  if (system.policy == ActionPolicy::Concurrent)
    return "a step may take several actions";
  if (const auto obstacle = obstacleToOperators(system))
    return obstacle;
  std::vector<bool> isAction(system.choices.size());
  for (const Action &action : system.actions)
    isAction[*choiceOf(system, action.taken)] = true;
  for (const GateId id : system.circuit.cone(rootsOf(system)))
    if (const auto choice = choiceOf(system, Signal::of(id)); choice && !isAction[*choice])
      return "a step has a choice besides its action";
  return std::nullopt;
}

} // namespace

bool deriveOperators(Task &task, TaskContext &context) {
  if (task.level == Level::Operators)
    return false;
  Ledger &ledger = *context.ledger;
  if (const std::optional<std::string_view> obstacle = obstacleIn(task)) {
    ledger.stoodDown(std::string(*obstacle));
    return false;
  }
  const std::size_t mutexesBefore = task.mutexes.size();
  const auto moves = jointMovesOf(task, ledger);
  std::vector<Choosing> steps;
  for (const JointMove &move : moves.value_or(std::vector<JointMove>())) {
    Choosing &choices = steps.emplace_back();
    for (const std::size_t action : move)
      choices.push_back(task.actions[action].taken);
  }
  return (moves && replaceStepByOperators(task, steps, context)) ||
         task.mutexes.size() != mutexesBefore;
}

} // namespace al2lp::ground
