#include "Ground/Invariants/GuessMutexes.h"

#include <algorithm>
#include <map>
#include <set>

namespace al2lp::ground {
namespace {

constexpr std::size_t smallestClique = 3;

using Atoms = std::vector<AtomIndex>;
/// The groups of one pattern of arguments, by the values that their atoms agree in.
using Family = std::map<std::vector<Term>, Atoms>;

class Guesser {
public:
  Guesser(const Task &task, const std::vector<States> &samples, Ledger &ledger)
      : task(task), samples(samples), ledger(ledger) {}

  std::vector<MutexGroup> guess() {
    std::map<Predicate, Atoms> byFunctor;
    for (AtomIndex atom = 0; atom < task.atoms.size(); ++atom) {
      const Term name = task.atoms[atom].name;
      if (task.atoms[atom].initial.isConstant())
        byFunctor[{name.arguments().empty() ? Name() : name.name(), name.arguments().size()}]
            .push_back(atom);
    }
    for (const auto &[functor, atoms] : byFunctor) {
      const unsigned patterns =
          ledger.allows({"arguments of an atom in a pattern", limit::widestPatternedAtom},
                        functor.arity)
              ? 1U << functor.arity
              : 1;
      for (unsigned keyed = 0; keyed < patterns; ++keyed)
        addFamily(functor, atoms, keyed);
    }
    if (ledger.allows({"families of mutex groups to pair", limit::familiesToPair}, families.size()))
      for (auto first = families.begin(); first != families.end(); ++first)
        for (auto second = families.begin(); second != first; ++second)
          if (first->first != second->first)
            addUnions(first->second, second->second);
    addCliques();
    return std::move(groups);
  }

private:
  [[nodiscard]] std::optional<MutexGroup> unrefuted(const Atoms &atoms) const {
    MutexGroup group{atoms, true};
    for (const States &states : samples) {
      Lanes seen = 0;
      for (const AtomIndex atom : atoms) {
        if ((seen & states[atom].surely) != 0)
          return std::nullopt;
        seen |= states[atom].surely;
      }
      group.exactlyOne = group.exactlyOne && seen == allLanes;
    }
    return group;
  }

  void add(MutexGroup group) {
    if (group.atoms.size() > 1 && guessed.insert(group.atoms).second)
      groups.push_back(std::move(group));
  }

  /// Bit `i` of `keyed` says that the atoms of a group agree in argument `i`.
  void addFamily(Predicate functor, const Atoms &atoms, unsigned keyed) {
    Family family;
    for (const AtomIndex atom : atoms) {
      const auto arguments = task.atoms[atom].name.arguments();
      std::vector<Term> key;
      for (std::size_t i = 0; i < std::min(arguments.size(), limit::widestPatternedAtom); ++i)
        if ((keyed >> i) % 2 == 1)
          key.push_back(arguments[i]);
      family[key].push_back(atom);
    }
    std::vector<MutexGroup> standing;
    std::size_t refuted = 0;
    std::erase_if(family, [&](const auto &entry) {
      const std::optional<MutexGroup> group = unrefuted(entry.second);
      if (group && group->atoms.size() > 1)
        standing.push_back(*group);
      refuted += group ? 0 : 1;
      return !group;
    });
    // Where much of a family fails, the rest have mostly been lucky, unless they always hold one.
    const bool isPlausible = refuted * 3 <= standing.size() + 1;
    for (const MutexGroup &group : standing)
      if (isPlausible || group.exactlyOne)
        add(group);
    if (isPlausible && keyed != 0)
      families.emplace_back(functor, std::move(family));
  }

  void addUnions(const Family &first, const Family &second) {
    std::vector<MutexGroup> unions;
    for (const auto &[key, atoms] : first) {
      const auto match = second.find(key);
      if (match == second.end())
        continue;
      Atoms both;
      std::ranges::merge(atoms, match->second, std::back_inserter(both));
      const std::optional<MutexGroup> group = unrefuted(both);
      if (!group)
        return;
      unions.push_back(*group);
    }
    if (unions.size() > 1)
      for (const MutexGroup &group : unions)
        add(group);
  }

  /// Groups the atoms that no pattern explains, if they hold often enough for samples to tell.
  void addCliques() {
    std::set<AtomIndex> explained;
    for (const MutexGroup &group : groups)
      explained.insert(group.atoms.begin(), group.atoms.end());
    Atoms loose;
    for (AtomIndex atom = 0; atom < task.atoms.size(); ++atom) {
      std::size_t seen = 0;
      for (const States &states : samples)
        seen += static_cast<std::size_t>(std::popcount(states[atom].surely));
      if (!explained.contains(atom) && task.atoms[atom].initial.isConstant() &&
          seen >= samples.size() * 4)
        loose.push_back(atom);
    }
    while (!loose.empty() &&
           ledger.allows({"atoms for cliques", limit::atomsForCliques}, loose.size())) {
      MutexGroup clique;
      std::erase_if(loose, [&](AtomIndex atom) {
        Atoms larger = clique.atoms;
        larger.push_back(atom);
        const std::optional<MutexGroup> group = unrefuted(larger);
        clique = group.value_or(clique);
        return group.has_value();
      });
      if (clique.atoms.size() >= smallestClique)
        add(clique);
    }
  }

  const Task &task;
  const std::vector<States> &samples;
  Ledger &ledger;
  std::vector<std::pair<Predicate, Family>> families;
  std::set<Atoms> guessed;
  std::vector<MutexGroup> groups;
};

} // namespace

std::vector<MutexGroup> guessMutexes(const Task &task, const std::vector<States> &samples,
                                     Ledger &ledger) {
  return Guesser(task, samples, ledger).guess();
}

void dropSubsumed(std::vector<MutexGroup> &groups, std::size_t atomCount) {
  std::vector<std::vector<const MutexGroup *>> containing(atomCount);
  const std::vector<MutexGroup> all = groups;
  for (const MutexGroup &group : all)
    for (const AtomIndex atom : group.atoms)
      containing[atom].push_back(&group);
  std::erase_if(groups, [&](const MutexGroup &group) {
    return !group.exactlyOne &&
           std::ranges::any_of(containing[group.atoms.front()], [&](const MutexGroup *other) {
             return other->atoms.size() > group.atoms.size() &&
                    std::ranges::includes(other->atoms, group.atoms);
           });
  });
}

} // namespace al2lp::ground
