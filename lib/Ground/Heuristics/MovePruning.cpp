#include "Ground/Heuristics/MovePruning.h"

#include "Ground/Circuit/Houdini.h"
#include "Ground/Circuit/Rewriter.h"
#include "Ground/Passes/NeedsOperators.h"
#include "Ground/Task/Transition.h"

#include <algorithm>
#include <map>

namespace al2lp::ground {
namespace {

using Class = std::vector<OperatorIndex>;

/// Each operator alone if they are few, and otherwise those together that write the same atoms.
std::vector<Class> classesOf(const Task &task) {
  std::map<std::vector<AtomIndex>, Class> byAtoms;
  for (OperatorIndex op = 0; op < task.operators.size(); ++op) {
    std::vector<AtomIndex> key;
    if (task.operators.size() <= limit::operatorsToPair)
      key.push_back(op);
    else
      std::ranges::transform(task.operators[op].effects, std::back_inserter(key), &Effect::atom);
    byAtoms[key].push_back(op);
  }
  std::vector<Class> classes;
  classes.reserve(byAtoms.size());
  for (auto &[atoms, operators] : byAtoms)
    classes.push_back(std::move(operators));
  return classes;
}

/// Two steps in a row from the current state.
class TwoSteps {
public:
  explicit TwoSteps(Task &task)
      : task(task), first(Transition::ofOneAction(task)),
        second(Transition::ofOneAction(task, first.next())) {}

  /// The successions after which `conclusion` provably holds.
  std::vector<Succession> implying(Signal conclusion, const std::vector<Succession> &candidates,
                                   Ledger &ledger) {
    Circuit &circuit = task.circuit;
    std::vector<Conjecture> conjectures;
    conjectures.reserve(candidates.size());
    for (const Succession &candidate : candidates)
      conjectures.push_back({circuit.any(
          {~first.takesOneOf(candidate.first), ~second.takesOneOf(candidate.second), conclusion})});
    const Signal known = knownOfStates(task);
    const Signal premise = circuit.all(
        {known, first.isPossible(), second.isPossible(), withInputs(circuit, first.next())(known)});
    const std::vector<bool> proved = prove(circuit, premise, conjectures, ledger);
    std::vector<Succession> successions;
    for (std::size_t i = 0; i < candidates.size(); ++i)
      if (proved[i])
        successions.push_back(candidates[i]);
    return successions;
  }

  Task &task;
  Transition first;
  Transition second;
};

/// Two steps of a transition system would have to make their choices apart.
bool suitsTwoStepProofs(const Task &task, Ledger &ledger) {
  return hasOperators(task, ledger) &&
         ledger.allows(limit::operatorsToPruneMoves, task.operators.size()) &&
         ledger.allows(limit::wiresToPruneMoves, wiresOf(task));
}

} // namespace

std::vector<Succession> needlessSuccessions(Task &task, Ledger &ledger) {
  if (!suitsTwoStepProofs(task, ledger))
    return {};
  const std::vector<Class> classes = classesOf(task);
  std::vector<Succession> candidates;
  for (const Class &first : classes)
    for (const Class &second : classes)
      if (&first == &second || task.operators.size() <= limit::operatorsToPair)
        candidates.push_back({first, second});

  Circuit &circuit = task.circuit;
  TwoSteps steps(task);
  Transition shortcut = steps.second.repeatedFrom(currentState(task));
  const Signal undone = circuit.agree(steps.second.next(), currentState(task));
  const Signal skippable =
      circuit.all({shortcut.applies(), circuit.agree(steps.second.next(), shortcut.next())});
  return steps.implying(circuit.any({undone, skippable}), candidates, ledger);
}

std::vector<Succession> commutingSuccessions(Task &task, Ledger &ledger) {
  const std::vector<Class> classes = classesOf(task);
  if (!suitsTwoStepProofs(task, ledger) || !ledger.allows(limit::classesToCommute, classes.size()))
    return {};
  std::vector<Succession> candidates;
  for (std::size_t later = 0; later < classes.size(); ++later)
    for (std::size_t earlier = 0; earlier < later; ++earlier)
      candidates.push_back({classes[later], classes[earlier]});

  TwoSteps steps(task);
  Transition swappedFirst = steps.second.repeatedFrom(currentState(task));
  Transition swappedSecond = steps.first.repeatedFrom(swappedFirst.next());
  const Signal sameEnd = task.circuit.agree(steps.second.next(), swappedSecond.next());
  return steps.implying(
      task.circuit.all({swappedFirst.isPossible(), swappedSecond.applies(), sameEnd}), candidates,
      ledger);
}

bool oftenChangesNothing(const Task &task, const std::vector<States> &samples) {
  constexpr std::size_t roundsSampled = 8;
  Simulator simulator(task);
  int taken = 0;
  int futile = 0;
  for (const States &states : std::span(samples).last(roundsSampled)) {
    simulator.enter(states);
    const Simulator::Choice choice = simulator.choose();
    taken += std::popcount(choice.lanes);
    futile += std::popcount(choice.lanes & ~differences(states, simulator.after(choice)));
  }
  return futile * 8 > taken;
}

} // namespace al2lp::ground
