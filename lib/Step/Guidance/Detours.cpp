#include "Step/Guidance/Detours.h"

#include "Step/Circuit/Prover.h"
#include "Step/Circuit/Rewriter.h"

#include <algorithm>
#include <map>

namespace al2lp::step {
namespace {

/// A proof about two steps costs far more than one about a single step.
constexpr std::size_t mostWires = 4'000;
constexpr std::size_t mostActions = 130;
constexpr std::size_t mostActionsToPair = 8;
constexpr std::size_t mostClassesToSwap = 40;

constexpr Purpose needless{"needless",
                           "Proved: these actions need never follow those of after(N)."};

constexpr Purpose useful{"changing", "No shortest plan has a step that changes nothing."};

using Class = std::vector<ActionIndex>;

/// Each action alone if they are few, and otherwise those together that write the same atoms.
std::vector<Class> classesOf(const Task &task) {
  std::map<std::vector<AtomIndex>, Class> byAtoms;
  for (ActionIndex action = 0; action < task.actions.size(); ++action) {
    std::vector<AtomIndex> key;
    if (task.actions.size() <= mostActionsToPair)
      key.push_back(action);
    else
      std::ranges::transform(task.actions[action].effects, std::back_inserter(key), &Effect::atom);
    byAtoms[key].push_back(action);
  }
  std::vector<Class> classes;
  classes.reserve(byAtoms.size());
  for (auto &[atoms, actions] : byAtoms)
    classes.push_back(std::move(actions));
  return classes;
}

Signal areEqual(Circuit &circuit, const Signals &a, const Signals &b) {
  Signals differences;
  for (std::size_t i = 0; i < a.size(); ++i)
    differences.push_back(circuit.differ(a[i], b[i]));
  return ~circuit.any(std::move(differences));
}

/// Two steps in a row from the current state.
class TwoSteps {
public:
  explicit TwoSteps(Task &task)
      : task(task), first(Transition::ofOneAction(task)),
        second(Transition::ofOneAction(task, first.next())) {}

  /// The successions after which `conclusion` provably holds.
  std::vector<Succession> implying(Signal conclusion, const std::vector<Succession> &candidates) {
    Circuit &circuit = task.circuit;
    std::vector<Claim> claims;
    claims.reserve(candidates.size());
    for (const Succession &candidate : candidates)
      claims.push_back({circuit.any(
          {~first.takesOneOf(candidate.first), ~second.takesOneOf(candidate.second), conclusion})});
    const Signal known = knownOfStates(task);
    const Signal premise = circuit.all(
        {known, first.isPossible(), second.isPossible(), withInputs(circuit, first.next())(known)});
    const std::vector<bool> proved = prove(circuit, premise, claims);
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

bool isSmall(const Task &task) {
  return task.actions.size() <= mostActions && wiresOf(task) <= mostWires;
}

} // namespace

std::vector<Succession> findDetours(Task &task) {
  if (!isSmall(task))
    return {};
  const std::vector<Class> classes = classesOf(task);
  std::vector<Succession> candidates;
  for (const Class &first : classes)
    for (const Class &second : classes)
      if (&first == &second || task.actions.size() <= mostActionsToPair)
        candidates.push_back({first, second});

  Circuit &circuit = task.circuit;
  TwoSteps steps(task);
  Transition shortcut = steps.second.repeatedFrom(currentState(task));
  const Signal undone = areEqual(circuit, steps.second.next(), currentState(task));
  const Signal skippable =
      circuit.all({shortcut.applies(), areEqual(circuit, steps.second.next(), shortcut.next())});
  return steps.implying(circuit.any({undone, skippable}), candidates);
}

std::vector<Succession> findSwaps(Task &task) {
  const std::vector<Class> classes = classesOf(task);
  if (!isSmall(task) || classes.size() > mostClassesToSwap)
    return {};
  std::vector<Succession> candidates;
  for (std::size_t later = 0; later < classes.size(); ++later)
    for (std::size_t earlier = 0; earlier < later; ++earlier)
      candidates.push_back({classes[later], classes[earlier]});

  TwoSteps steps(task);
  Transition swappedFirst = steps.second.repeatedFrom(currentState(task));
  Transition swappedSecond = steps.first.repeatedFrom(swappedFirst.next());
  const Signal sameEnd = areEqual(task.circuit, steps.second.next(), swappedSecond.next());
  return steps.implying(
      task.circuit.all({swappedFirst.isPossible(), swappedSecond.applies(), sameEnd}), candidates);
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

void forbidChangingNothing(Encoder &encoder) {
  Task &task = encoder.task;
  Signals excuses{~areEqual(task.circuit, currentState(task), encoder.transition.next())};
  for (const Transition::Option &option : encoder.transition.options())
    if (task.actions[option.action].isIdle())
      excuses.push_back(option.chosen);
  encoder.require(Section::Transition, useful, task.circuit.any(std::move(excuses)));
}

void forbid(std::span<const Succession> successions, Encoder &encoder) {
  Circuit &circuit = encoder.task.circuit;
  std::map<Class, Signal> justTaken;
  for (const auto &[first, second] : successions) {
    const auto [entry, isNew] = justTaken.try_emplace(first);
    if (isNew) {
      entry->second = encoder.addAtom(counting("after", static_cast<int>(justTaken.size())), false);
      encoder.setNext(entry->second, encoder.transition.takesOneOf(first), needless);
    }
    encoder.require(Section::Transition, needless,
                    ~circuit.all({entry->second, encoder.transition.takesOneOf(second)}));
  }
}

} // namespace al2lp::step
