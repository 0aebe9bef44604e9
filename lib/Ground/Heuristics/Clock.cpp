#include "Ground/Heuristics/Clock.h"

#include "Ground/Heuristics/Projection.h"

#include <algorithm>

namespace al2lp::ground {

bool isClock(const Task &task, const MutexGroup &variable) {
  if (task.operators.empty())
    return false;
  Signals next;
  for (const AtomIndex atom : variable.atoms) {
    next.push_back(valueAfter(task.operators.front(), atom));
    const auto agrees = [&](const Operator &op) { return valueAfter(op, atom) == next.back(); };
    if (!std::ranges::all_of(task.operators, agrees))
      return false;
  }
  return next != signalsOf(variable.atoms) &&
         std::ranges::includes(variable.atoms, supportOf(task, next)) && !readsChoice(task, next);
}

std::optional<int> longestPlan(const Task &task, Ledger &ledger) {
  const Exclusions exclusions(task);
  Budget budget(limit::clock, ledger);
  for (const MutexGroup &group : task.mutexes) {
    if (!budget.spend(group.atoms.size()))
      break;
    if (!isClock(task, group))
      continue;
    const auto ticks = project(task, exclusions, {{group}},
                               {"states of a clock", std::ssize(group.atoms) + 1}, budget);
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

} // namespace al2lp::ground
