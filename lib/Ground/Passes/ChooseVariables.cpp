// Covers the atoms with as few finite-domain variables as a greedy choice among the mutex groups
// gives. The atoms that are left are variables of two values. Only the packing of a state changes.

#include "Ground/Passes/NeedsOperators.h"
#include "Ground/Passes/TaskPass.h"

#include <fmt/format.h>

#include <algorithm>
#include <queue>

namespace al2lp::ground {

bool chooseVariables(Task &task, TaskContext &context) {
  if (!hasOperators(task, *context.ledger))
    return false;
  std::vector<bool> covered(task.atoms.size());
  const auto uncovered = [&](const MutexGroup &group) {
    MutexGroup rest;
    std::ranges::copy_if(group.atoms, std::back_inserter(rest.atoms),
                         [&](AtomIndex atom) { return !covered[atom]; });
    rest.exactlyOne = group.exactlyOne && rest.atoms.size() == group.atoms.size();
    return rest;
  };
  // A whole group that always has a value comes before any other, and then the largest and first.
  using Rank = std::tuple<bool, std::size_t, std::ptrdiff_t>;
  const auto rankOf = [](const MutexGroup &group, std::ptrdiff_t index) {
    return Rank{group.exactlyOne, group.atoms.size(), -index};
  };
  std::priority_queue<Rank> candidates;
  for (std::ptrdiff_t index = 0; index < std::ssize(task.mutexes); ++index)
    candidates.push(rankOf(task.mutexes[index], index));

  std::vector<MutexGroup> variables;
  while (!candidates.empty()) {
    const Rank ranked = candidates.top();
    candidates.pop();
    const std::ptrdiff_t index = -std::get<2>(ranked);
    MutexGroup rest = uncovered(task.mutexes[index]);
    if (rest.atoms.size() < 2)
      continue;
    if (rankOf(rest, index) != ranked) {
      candidates.push(rankOf(rest, index));
      continue;
    }
    for (const AtomIndex atom : rest.atoms)
      covered[atom] = true;
    variables.push_back(std::move(rest));
  }
  for (AtomIndex atom = 0; atom < covered.size(); ++atom)
    if (!covered[atom])
      variables.push_back({{atom}});
  std::ranges::sort(variables, {}, &MutexGroup::atoms);
  context.ledger->found(fmt::format("{} variables", variables.size()));
  std::swap(task.variables, variables);
  return task.variables != variables;
}

} // namespace al2lp::ground
