#include "Step/Strides.h"

#include "IR/Builtins.h"

#include <limits>

namespace al2lp::step {

void allowWaitingAtTheGoal(Task &task) { task.actions.push_back({std::nullopt, task.goal}); }

std::vector<Rule> askInStrides(std::optional<int> longest, NameSupply &names) {
  const Name asked = names.fresh("asked_in_state");
  const Name note("A plan may wait at the goal, so the goal is only asked for in some states.");
  std::vector<Rule> rules;
  const auto ask = [&](int steps) {
    rules.push_back({.head = atom(asked, {Term::integer(steps + 1)}), .note = note});
  };
  const int last = longest.value_or(std::numeric_limits<int>::max() / 2);
  for (int steps = 0; steps < last; steps += std::max(1, steps / 3))
    ask(steps);
  ask(last);
  rules.push_back(
      {.section = Section::Goal, .body = {negative(atom(asked, {builtin::now}))}, .note = note});
  return rules;
}

} // namespace al2lp::step
