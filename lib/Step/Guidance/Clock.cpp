#include "Step/Guidance/Clock.h"

#include "Step/Guidance/Projection.h"

#include <algorithm>

namespace al2lp::step {
namespace {

constexpr std::int64_t projectingWork = 3'000'000;

} // namespace

bool isClock(const Task &task, const Group &variable) {
  if (task.actions.empty())
    return false;
  Signals next;
  for (const AtomIndex atom : variable.atoms) {
    next.push_back(valueAfter(task.actions.front(), atom));
    const auto agrees = [&](const Action &action) {
      return valueAfter(action, atom) == next.back();
    };
    if (!std::ranges::all_of(task.actions, agrees))
      return false;
  }
  return next != signalsOf(variable.atoms) &&
         std::ranges::includes(variable.atoms, supportOf(task, next));
}

std::optional<int> longestPlan(const Task &task) {
  const Exclusions exclusions(task);
  Budget budget(projectingWork);
  for (const Group &group : task.groups) {
    if (!isClock(task, group))
      continue;
    const auto ticks = project(task, exclusions, {{group}}, group.valueCount(), budget);
    if (!ticks)
      continue;
    // States are numbered as they are found, so a clock that runs out only ever counts up.
    bool runsOut = true;
    for (std::uint32_t tick = 0; tick < ticks->states.size(); ++tick)
      runsOut = runsOut && std::ranges::all_of(ticks->predecessors[tick],
                                               [&](std::uint32_t before) { return before < tick; });
    if (runsOut)
      return static_cast<int>(ticks->states.size()) - 1;
  }
  return std::nullopt;
}

} // namespace al2lp::step
