// Turns a transition system into an operator task, with an operator for each way to make a step's
// choices that some state allows. The solver lists those, so they may be sets of concurrent
// actions, or an action with one of its outcomes:
//
//   toss, with heads or tails      becomes      toss: side := heads
//                                               toss: side := tails
//
// Every step of the system is one operator, so the reachable graph stays the same.

#include "Ground/Circuit/Translation.h"
#include "Ground/Passes/Derivation.h"
#include "Solver/GroundSolver.h"

#include <algorithm>
#include <ranges>

namespace al2lp::ground {
namespace {

/// The choices that a step or its name depends on.
Signals choicesOfStep(const Task &system) {
  Signals choices;
  Signals roots = rootsOf(system);
  for (const Action &action : system.actions)
    roots.push_back(action.taken);
  for (const GateId id : system.circuit.cone(roots))
    if (choiceOf(system, Signal::of(id)))
      choices.push_back(Signal::of(id));
  return choices;
}

std::optional<std::vector<Choosing>> possibleSteps(Task &system, Ledger &ledger) {
  const Signals choices = choicesOfStep(system);
  Signals roots = choices;
  roots.push_back(
      system.circuit.all({knownOfStates(system), system.operators.front().precondition}));
  const std::size_t wires = system.circuit.wires(system.circuit.cone(roots)) + choices.size();
  if (!ledger.allows(limit::wiresToProve, wires))
    return std::nullopt;
  Translation translation(system.circuit, roots);
  translation.program.rules.push_back({.body = {translation.literalOf(~roots.back())}});

  Budget budget(limit::enumerating, ledger);
  std::vector<Choosing> steps;
  const bool isComplete =
      GroundSolver(translation.program.rules)
          .enumerate(translation.literalsOf(choices), limit::conflictsToEnumerate,
                     [&](const std::vector<bool> &values) {
                       Choosing &step = steps.emplace_back();
                       for (const auto [choice, isMade] : std::views::zip(choices, values))
                         if (isMade)
                           step.push_back(choice);
                       return budget.spend(limit::wiresPerModel + (4 * wires));
                     });
  if (!isComplete && !budget.isSpent())
    ledger.stoodDown("the solver cannot tell which steps are possible");
  std::ranges::sort(steps);
  return isComplete ? std::optional(std::move(steps)) : std::nullopt;
}

} // namespace

bool enumerateOperators(Task &task, TaskContext &context) {
  if (task.level == Level::Operators)
    return false;
  std::optional<std::string_view> obstacle = obstacleToOperators(task);
  for (const Signal *signal : endSignalsOf(task))
    if (!obstacle && readsChoice(task, {signal, 1}))
      obstacle = "the last state has a choice";
  if (obstacle) {
    context.ledger->stoodDown(std::string(*obstacle));
    return false;
  }
  const auto steps = possibleSteps(task, *context.ledger);
  return steps && replaceStepByOperators(task, *steps, context);
}

} // namespace al2lp::ground
