#include "Step/Guidance/Landmarks.h"

#include "Step/Guidance/Projection.h"

#include <algorithm>

namespace al2lp::step {
namespace {

constexpr int mostWritesCounted = 6;

/// Lane `i` holds all that the state may be while the variable has its value number `i`.
class Relaxation {
public:
  Relaxation(const Task &task, const Exclusions &exclusions, Simulator &simulator,
             const Group &variable, Budget &budget)
      : task(task), exclusions(exclusions), simulator(simulator), variable(variable),
        budget(budget), isWriter(task.actions.size()), entry(initialStates(task)),
        reached(lane(initialValue(task, variable))) {
    for (const ActionIndex writer : writersOf(task, variable))
      isWriter[writer] = true;
    for (const Signal conjunct : task.circuit.conjuncts(task.goal))
      if (const auto atom = atomOf(task, conjunct); atom && !conjunct.isNegated())
        goalAtoms.push_back(*atom);
  }

  int countWrites() {
    int writes = 0;
    for (; writes < mostWritesCounted && !mayReachGoal(); ++writes)
      write();
    return writes;
  }

private:
  /// Widens `states` by an action's effects, and returns whether they changed.
  bool widen(States &states, const Action &action, Lanes lanes) {
    bool changed = false;
    budget.spend(action.effects.size());
    for (const auto &[atom, effect] : action.effects) {
      const Truth value = simulator.valueOf(effect);
      const Truth wider{states[atom].surely & (value.surely | ~lanes),
                        states[atom].possibly | (value.possibly & lanes)};
      changed = changed || wider != states[atom];
      states[atom] = wider;
    }
    return changed;
  }

  /// All that the other actions can make of the entry, while `pinned` holds. The simulator is left
  /// in those states. Returns the lanes in which that is consistent.
  Lanes saturate(States &states, const std::vector<Lanes> &pinned, Lanes lanes) {
    for (bool grew = true; grew && !budget.isSpent();) {
      States narrowed = states;
      for (std::size_t i = 0; i < pinned.size(); ++i)
        if (pinned[i] != 0)
          exclusions.makeTrue(narrowed, goalAtoms[i], pinned[i]);
      lanes &= ~takeContradictions(narrowed);
      simulator.enter(std::move(narrowed));
      budget.spend(simulator.cost());
      grew = false;
      for (ActionIndex action = 0; action < task.actions.size(); ++action)
        if (const Lanes applies = simulator.allows(action).possibly & lanes;
            applies != 0 && !isWriter[action])
          grew = widen(states, task.actions[action], applies) || grew;
    }
    return lanes;
  }

  /// With no further write, a goal atom that no action can make true must be true throughout.
  bool mayReachGoal() {
    std::vector<Lanes> pinned(goalAtoms.size());
    for (Lanes lanes = reached; !budget.isSpent();) {
      States states = entry;
      lanes = saturate(states, pinned, lanes);
      if (budget.isSpent())
        break;
      lanes &= simulator.valueOf(task.goal).possibly;
      States achievable(task.atoms.size(), Truth::exactly(0));
      for (ActionIndex action = 0; action < task.actions.size(); ++action)
        if (const Lanes applies = simulator.allows(action).possibly & lanes;
            applies != 0 && !isWriter[action])
          widen(achievable, task.actions[action], applies);

      bool pinnedMore = false;
      for (std::size_t i = 0; i < goalAtoms.size(); ++i) {
        const Lanes stuck = lanes & ~achievable[goalAtoms[i]].possibly & ~pinned[i];
        pinnedMore = pinnedMore || stuck != 0;
        pinned[i] |= stuck;
      }
      if (!pinnedMore)
        return lanes != 0;
    }
    return true;
  }

  /// Moves on to the states just after one more write.
  void write() {
    States states = entry;
    saturate(states, {}, reached);
    if (budget.isSpent())
      return;
    std::vector<Lanes> sources(variable.valueCount());
    for (ActionIndex index = 0; index < task.actions.size(); ++index) {
      const Lanes applies = simulator.allows(index).possibly & reached;
      if (!isWriter[index] || applies == 0)
        continue;
      const Action &action = task.actions[index];
      Lanes hasAtom = 0;
      for (std::size_t value = 0; value < variable.atoms.size(); ++value) {
        const Signal next = valueAfter(action, variable.atoms[value]);
        const Truth truth = next == signalOf(variable.atoms[value]) ? Truth::exactly(lane(value))
                                                                    : simulator.valueOf(next);
        sources[value] |= applies & truth.possibly;
        hasAtom |= truth.surely;
      }
      if (!variable.exactlyOne)
        sources.back() |= applies & ~hasAtom;
      widen(states, action, applies);
    }
    regroup(states, sources);
  }

  /// The new entry of each value joins the lanes that lead to it.
  void regroup(const States &states, const std::vector<Lanes> &sources) {
    entry.assign(states.size(), Truth::exactly(0));
    reached = 0;
    budget.spend(states.size() * sources.size());
    for (std::size_t value = 0; value < sources.size(); ++value) {
      const Lanes from = sources[value];
      if (from == 0)
        continue;
      reached |= lane(value);
      for (AtomIndex atom = 0; atom < states.size(); ++atom) {
        entry[atom].surely |= (states[atom].surely & from) == from ? lane(value) : 0;
        entry[atom].possibly |= (states[atom].possibly & from) != 0 ? lane(value) : 0;
      }
    }
    for (std::size_t value = 0; value < variable.atoms.size(); ++value)
      entry[variable.atoms[value]] = Truth::exactly(lane(value));
  }

  const Task &task;
  const Exclusions &exclusions;
  Simulator &simulator;
  const Group &variable;
  Budget &budget;
  std::vector<bool> isWriter;
  std::vector<AtomIndex> goalAtoms;
  /// The states just after the last write, and the values that it may have given.
  States entry;
  Lanes reached;
};

} // namespace

std::vector<ActionIndex> writersOf(const Task &task, const Group &variable) {
  std::vector<ActionIndex> writers;
  for (ActionIndex action = 0; action < task.actions.size(); ++action)
    if (std::ranges::any_of(variable.atoms, [&](AtomIndex atom) {
          return valueAfter(task.actions[action], atom) != signalOf(atom);
        }))
      writers.push_back(action);
  return writers;
}

int fewestWrites(const Task &task, const Exclusions &exclusions, Simulator &simulator,
                 const Group &variable, Budget &budget) {
  if (variable.valueCount() > laneCount || budget.isSpent())
    return 0;
  return Relaxation(task, exclusions, simulator, variable, budget).countWrites();
}

} // namespace al2lp::step
