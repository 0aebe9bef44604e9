#include "Step/Guidance/Companions.h"

#include "Step/Guidance/Clock.h"

#include <algorithm>

namespace al2lp::step {
namespace {

constexpr std::size_t mostCompanionValues = 150;

} // namespace

std::vector<Group> companionsOf(const Task &task, std::set<AtomIndex> kept) {
  std::vector<Group> companions;
  std::size_t values = 1;
  for (const Group &group : task.groups)
    if (group.exactlyOne && values * group.valueCount() <= mostCompanionValues &&
        std::ranges::none_of(group.atoms, [&](AtomIndex atom) { return kept.contains(atom); }) &&
        !isClock(task, group)) {
      values *= group.valueCount();
      companions.push_back(group);
      kept.insert(group.atoms.begin(), group.atoms.end());
    }
  return companions;
}

} // namespace al2lp::step
