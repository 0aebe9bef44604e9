#include "Step/Invariants/Induction.h"

#include "Step/Circuit/Prover.h"
#include "Step/Circuit/Rewriter.h"
#include "Step/Invariants/GroupInduction.h"
#include "Step/Invariants/GuessGroups.h"
#include "Step/Task/Exclusions.h"
#include "Step/Task/Transition.h"

#include <algorithm>
#include <map>

namespace al2lp::step {
namespace {

struct Guess {
  Signal signal;
  /// Whether it is also claimed of a next state that is not valid.
  bool evenIfInvalid = false;
};

/// Those of `guesses` that every step keeps true. They must all hold in the initial state.
std::vector<bool> inductive(Task &task, std::span<const Guess> guesses) {
  Transition step = Transition::ofOneAction(task);
  Rewriter afterStep = withInputs(task.circuit, step.next());
  const Signal invalid = ~afterStep(task.valid);
  const Signals stated = task.circuit.conjuncts(task.valid);
  std::vector<Claim> claims;
  for (const auto &[signal, evenIfInvalid] : guesses) {
    const bool isStated = !evenIfInvalid && std::ranges::binary_search(stated, signal);
    const Signal excuse = evenIfInvalid ? never : invalid;
    claims.push_back({isStated ? always : task.circuit.any({excuse, afterStep(signal)}), signal});
  }
  return prove(task.circuit, task.circuit.all({knownOfStates(task), step.applies()}), claims);
}

/// Drops the groups that a larger one implies.
void dropSubsumed(std::vector<Group> &groups, std::size_t atomCount) {
  std::vector<std::vector<const Group *>> containing(atomCount);
  const std::vector<Group> all = groups;
  for (const Group &group : all)
    for (const AtomIndex atom : group.atoms)
      containing[atom].push_back(&group);
  std::erase_if(groups, [&](const Group &group) {
    return !group.exactlyOne &&
           std::ranges::any_of(containing[group.atoms.front()], [&](const Group *other) {
             return other->atoms.size() > group.atoms.size() &&
                    std::ranges::includes(other->atoms, group.atoms);
           });
  });
}

} // namespace

void findGroups(Task &task, const std::vector<States> &samples) {
  proveGroupsByCases(task, guessGroups(task, samples));
  dropSubsumed(task.groups, task.atoms.size());
}

bool findSubtleGroups(Task &task, const std::vector<States> &samples) {
  std::map<std::vector<AtomIndex>, bool> known;
  std::vector<bool> isInVariable(task.atoms.size());
  for (const Group &group : task.groups) {
    known.emplace(group.atoms, group.exactlyOne);
    for (const AtomIndex atom : group.atoms)
      isInVariable[atom] = isInVariable[atom] || group.exactlyOne;
  }
  std::vector<Group> groups = guessGroups(task, samples);
  dropSubsumed(groups, task.atoms.size());
  std::erase_if(groups, [&](const Group &group) {
    // That a second group over the same atoms always has one is costly to prove, and of little use.
    return known.contains(group.atoms) && (!group.exactlyOne || isInVariable[group.atoms.front()]);
  });

  std::vector<Guess> guesses;
  for (const Group &group : groups) {
    const Signals members = signalsOf(group.atoms);
    guesses.push_back({known.contains(group.atoms) ? always : task.circuit.atMostOne(members)});
    guesses.push_back({group.exactlyOne ? task.circuit.any(members) : always, true});
  }
  if (guesses.empty())
    return false;

  const std::vector<bool> proved = inductive(task, guesses);
  for (std::size_t i = 0; i < groups.size(); ++i)
    if (proved[2 * i])
      known[groups[i].atoms] = groups[i].exactlyOne && proved[(2 * i) + 1];
  task.groups.clear();
  for (const auto &[atoms, exactlyOne] : known)
    task.groups.push_back({atoms, exactlyOne});
  dropSubsumed(task.groups, task.atoms.size());
  return std::ranges::count(proved, true) > 0;
}

void settleIdleStep(Task &task, const std::vector<States> &samples) {
  const auto idle = std::ranges::find_if(task.actions, &Action::isIdle);
  if (idle == task.actions.end() || idle->effects.empty())
    return;
  Circuit &circuit = task.circuit;
  const Exclusions exclusions(task);
  Signals unchanged;
  std::vector<Guess> guesses;
  for (const auto &[atom, value] : idle->effects) {
    unchanged.push_back(~circuit.differ(value, signalOf(atom)));
    // An atom of a group mostly goes because another comes, so that needs no induction.
    const Signal sets = changeOf(circuit, value, signalOf(atom)).sets;
    if (exclusions.groupsOf(atom).empty() || sets != never)
      guesses.push_back({unchanged.back()});
  }
  const Claim changesNothing{circuit.all(unchanged)};
  if (!holdInSamples(task, samples, {changesNothing.shown})[0])
    return;
  const std::vector<bool> proved = inductive(task, guesses);
  for (std::size_t i = 0; i < guesses.size(); ++i)
    if (proved[i])
      task.invariants.push_back(guesses[i].signal);
  if (prove(circuit, knownOfStates(task), {&changesNothing, 1})[0])
    idle->effects.clear();
}

} // namespace al2lp::step
