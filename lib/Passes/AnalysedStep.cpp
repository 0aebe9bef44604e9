#include "Passes/AnalysedStep.h"

#include "IR/Clock.h"
#include "IR/Queries.h"

#include <fmt/format.h>

#include <algorithm>

namespace al2lp {
namespace {

using namespace ground;

std::optional<Grounding> groundingOf(Program &program, PassContext &context) {
  const auto groundFrom = [&](const Program &source) {
    return transitionSystemOf(source, context.sourceNames, *context.stepLimits, context.ledger);
  };
  if (std::ranges::none_of(program.rules, mentionsNow))
    return groundFrom(program);
  Program clocked = program;
  replaceTimeByClock(clocked);
  std::optional<Grounding> grounding = groundFrom(clocked);
  if (grounding)
    program = std::move(clocked);
  return grounding;
}

std::shared_ptr<const AnalysedStep> analyse(Program &program, PassContext &context) {
  const Phase phase(context.ledger, groundingPhase);
  std::optional<Grounding> grounding;
  const PassReport report = timePass(groundingPhase, [&] {
    grounding = groundingOf(program, context);
    return grounding.has_value();
  });
  if (context.taskObserver)
    context.taskObserver(report, grounding ? grounding->task : Task());
  if (!grounding)
    return nullptr;
  Task &task = grounding->task;
  context.ledger.found(fmt::format("a transition system of {} atoms, {} actions and {} gates",
                                   task.atoms.size(), task.actions.size(), task.circuit.size()));

  const bool choosesOnlyActions =
      std::ssize(task.choices) == std::ranges::count_if(task.actions, [&](const Action &action) {
        return choiceOf(task, action.taken).has_value();
      });
  TaskContext taskContext(context.ledger, *context.stepLimits);
  runTaskPasses(allowedPasses(systemPasses(), Preserved::GameValues, context.options.level), task,
                taskContext, context.taskObserver);
  return std::make_shared<const AnalysedStep>(
      AnalysedStep{std::move(task), std::move(grounding->origin), std::move(taskContext.samples),
                   choosesOnlyActions});
}

} // namespace

const AnalysedStep *analyseStep(Program &program, PassContext &context) {
  if (!context.stepLimits)
    context.stepLimits =
        program.scoring.roles.size() > 1 ? limit::stepOfRolesToEncode : limit::stepToEncode;
  if (!context.step)
    context.step = program.stage == Stage::Expanded ? analyse(program, context) : nullptr;
  return context.step->get();
}

AnalysedStep withOperators(AnalysedStep step, bool isSequential, PassContext &context) {
  if (isSequential)
    step.task.policy = ActionPolicy::AtMostOne;
  TaskContext taskContext(context.ledger, *context.stepLimits);
  runTaskPasses(allowedPasses(isSequential ? systemPasses() : searchPasses(), Preserved::GameValues,
                              context.options.level),
                step.task, taskContext, context.taskObserver);
  step.samples = std::move(taskContext.samples);
  return step;
}

RequestedTask requestTask(const AnalysedStep &step, Preserved needed, std::optional<int> target,
                          PassContext &context) {
  RequestedTask requested{step.task, TaskContext(context.ledger, *context.stepLimits), {}};
  requested.context.samples = step.samples;
  if (!step.task.objective.countedRoles.empty())
    requested.task.objective.target = target;
  for (const TaskPass &pass : requestPasses())
    if (pass.level <= context.options.level && !pass.preserves(needed)) {
      const Phase phase(context.ledger, pass.name);
      context.ledger.stoodDown("it may lose plans that must stay");
    }
  requested.changedBy = runTaskPasses(allowedPasses(requestPasses(), needed, context.options.level),
                                      requested.task, requested.context, context.taskObserver);
  return requested;
}

} // namespace al2lp
