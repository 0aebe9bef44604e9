#include "Ground/Invariants/Tokens.h"

#include "Ground/Task/Exclusions.h"

#include <algorithm>
#include <map>

namespace al2lp::ground {
namespace {

bool neverGrows(const TokenFamily &family, const std::vector<States> &samples) {
  return std::ranges::all_of(samples, [&](const States &states) {
    std::array<std::size_t, laneCount> counts{};
    for (const AtomIndex atom : family.atoms)
      forEachLane(states[atom].surely, [&](std::size_t bit) { ++counts[bit]; });
    return std::ranges::max(counts) <= family.count;
  });
}

} // namespace

std::vector<TokenFamily> guessTokens(const Task &task, const std::vector<States> &samples) {
  std::map<Predicate, TokenFamily> byFunctor;
  for (const MutexGroup &variable : patternVariables(task))
    if (variable.atoms.size() == 1) {
      const StateAtom &atom = task.atoms[variable.atoms.front()];
      TokenFamily &family = byFunctor[Atom{atom.name}.predicate()];
      family.atoms.push_back(variable.atoms.front());
      family.count += atom.startsTrue() ? 1 : 0;
    }
  std::vector<TokenFamily> families;
  for (const auto &[functor, family] : byFunctor)
    if (family.count > 0 && family.count * 2 <= family.atoms.size() && neverGrows(family, samples))
      families.push_back(family);
  return families;
}

} // namespace al2lp::ground
