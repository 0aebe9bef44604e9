#include "Ground/Heuristics/Companions.h"

#include "Ground/Heuristics/Clock.h"

#include <algorithm>

namespace al2lp::ground {

std::vector<MutexGroup> companionsOf(const Task &task, std::set<AtomIndex> kept) {
  std::vector<MutexGroup> companions;
  std::size_t values = 1;
  for (const MutexGroup &group : task.mutexes)
    if (group.exactlyOne && values * group.valueCount() <= limit::companionValues &&
        std::ranges::none_of(group.atoms, [&](AtomIndex atom) { return kept.contains(atom); }) &&
        !isClock(task, group)) {
      values *= group.valueCount();
      companions.push_back(group);
      kept.insert(group.atoms.begin(), group.atoms.end());
    }
  return companions;
}

} // namespace al2lp::ground
