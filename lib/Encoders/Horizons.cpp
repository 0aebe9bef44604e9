#include "Encoders/Horizons.h"

#include "IR/Builtins.h"

#include <limits>

namespace al2lp::ground {

void forbidLeavingTheGoal(Task &task) {
  for (Operator &op : task.operators)
    op.precondition = task.circuit.all({op.precondition, ~task.objective.goal});
}

void allowWaitingAtTheGoal(Task &task) { task.operators.push_back({{}, task.objective.goal}); }

std::set<int> geometricHorizons(std::optional<int> longest) {
  const int last = longest.value_or(std::numeric_limits<int>::max() / 2);
  std::set<int> lengths{last};
  for (int steps = 0; steps < last; steps += std::max(1, steps / 3))
    lengths.insert(steps);
  return lengths;
}

std::vector<Rule> askOnlyAt(const std::set<int> &lengths, NameSupply &names) {
  const Name asked = names.fresh("asked_in_state");
  const Name note("A plan may wait at the goal, so the goal is only asked for in some states.");
  std::vector<Rule> rules;
  rules.reserve(lengths.size() + 1);
  for (const int steps : lengths)
    rules.push_back({.head = atom(asked, {Term::integer(steps + 1)}), .note = note});
  rules.push_back(
      {.section = Section::Goal, .body = {negative(atom(asked, {builtin::now}))}, .note = note});
  return rules;
}

} // namespace al2lp::ground
