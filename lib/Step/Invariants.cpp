#include "Step/Invariants.h"

#include "Step/GuessGroups.h"
#include "Step/Prover.h"
#include "Step/Rewriter.h"
#include "Step/Transition.h"

#include <algorithm>

namespace al2lp::step {
namespace {

/// Those of `guesses` that every step keeps true. They must all hold in the initial state.
std::vector<bool> inductive(Task &task, const Signals &guesses) {
  Transition step = Transition::ofOneAction(task);
  Rewriter afterStep = withInputs(task.circuit, step.next());
  std::vector<Claim> claims;
  for (const Signal guess : guesses)
    claims.push_back({.shown = afterStep(guess), .assumed = guess});
  return prove(task.circuit, task.circuit.all({knownOfStates(task), step.isPossible()}), claims);
}

/// That the idle step leaves each atom as it is, unless a sample refutes that of any.
Signals guessIdleIsInert(Task &task, const std::vector<States> &samples, const Action &idle) {
  Signals guesses;
  for (const auto &[atom, value] : idle.effects)
    guesses.push_back(~task.circuit.differ(value, signalOf(atom)));
  return std::ranges::count(holdInSamples(task, samples, guesses), false) == 0 ? guesses
                                                                               : Signals();
}

void dropSubsumedGroups(Task &task) {
  const auto groupsOf = groupsByAtom(task);
  const std::vector<Group> groups = task.groups;
  std::erase_if(task.groups, [&](const Group &group) {
    return std::ranges::any_of(groupsOf[group.atoms.front()], [&](std::size_t other) {
      return !group.exactlyOne && groups[other].atoms.size() > group.atoms.size() &&
             std::ranges::includes(groups[other].atoms, group.atoms);
    });
  });
}

} // namespace

void findInvariants(Task &task, const std::vector<States> &samples) {
  const std::vector<Group> groups = guessGroups(task, samples);
  Signals guesses;
  for (const Group &group : groups) {
    guesses.push_back(task.circuit.atMostOne(signalsOf(group.atoms)));
    guesses.push_back(group.exactlyOne ? task.circuit.any(signalsOf(group.atoms)) : always);
  }
  const auto idle = std::ranges::find_if(task.actions, &Action::isIdle);
  const Signals inert =
      idle == task.actions.end() ? Signals() : guessIdleIsInert(task, samples, *idle);
  guesses.insert(guesses.end(), inert.begin(), inert.end());

  const std::vector<bool> proved = inductive(task, guesses);
  for (std::size_t i = 0; i < groups.size(); ++i)
    if (proved[2 * i])
      task.groups.push_back({groups[i].atoms, groups[i].exactlyOne && proved[(2 * i) + 1]});
  dropSubsumedGroups(task);
  if (!inert.empty() && std::count(proved.end() - std::ssize(inert), proved.end(), false) == 0) {
    task.invariants.insert(task.invariants.end(), inert.begin(), inert.end());
    idle->effects.clear();
  }
}

} // namespace al2lp::step
