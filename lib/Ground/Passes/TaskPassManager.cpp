#include "Ground/Passes/TaskPassManager.h"

#include "Ground/Task/TaskVerifier.h"
#include "Support/Diagnostics.h"

#include <fmt/format.h>

#include <algorithm>

namespace al2lp::ground {
namespace {

void requireValid(const Task &task, std::string_view when) {
  if (const std::optional<TaskViolation> violation = verify(task))
    throw InternalError(fmt::format("invalid task {}: {}", when, violation->message));
}

} // namespace

const TaskPass *findTaskPass(std::string_view name) {
  for (const auto passes : {systemPasses(), searchPasses(), requestPasses()})
    if (const auto found = std::ranges::find(passes, name, &TaskPass::name); found != passes.end())
      return &*found;
  return nullptr;
}

std::vector<TaskPass> allowedPasses(std::span<const TaskPass> passes, Preserved needed, int level) {
  std::vector<TaskPass> allowed;
  std::ranges::copy_if(passes, std::back_inserter(allowed), [&](const TaskPass &pass) {
    return pass.level <= level && pass.preserves(needed);
  });
  return allowed;
}

std::vector<TaskPass> runTaskPasses(std::span<const TaskPass> passes, Task &task,
                                    TaskContext &context, const TaskObserver &observer) {
  requireValid(task, "before the first pass");
  std::vector<TaskPass> changers;
  for (const TaskPass &pass : passes) {
    if (!pass.afterChangeBy.empty() &&
        std::ranges::count(changers, pass.afterChangeBy, &TaskPass::name) == 0)
      continue;
    const Phase phase(*context.ledger, pass.name);
    // Each pass goes over the circuit, whether or not it has a budget.
    constexpr std::int64_t wiresPerGate = 100;
    context.ledger->count(wiresPerGate * static_cast<std::int64_t>(task.circuit.size()));
    const PassReport report = timePass(pass.name, [&] { return pass.run(task, context); });
    if (observer)
      observer(report, task);
    if (report.changed) {
      requireValid(task, fmt::format("after the pass `{}`", pass.name));
      changers.push_back(pass);
    }
  }
  return changers;
}

} // namespace al2lp::ground
