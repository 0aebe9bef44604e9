#include "Ground/Heuristics/WriteLandmarks.h"

#include "Ground/Heuristics/Projection.h"

#include <algorithm>

namespace al2lp::ground {
namespace {

/// Lane `i` holds all that the state may be while the variable has its value number `i`.
class Relaxation {
public:
  Relaxation(const Task &task, const Exclusions &exclusions, Simulator &simulator,
             const MutexGroup &variable, Budget &budget)
      : task(task), exclusions(exclusions), simulator(simulator), variable(variable),
        budget(budget), isWriter(task.operators.size()), entry(initialStates(task)),
        reached(lane(initialValue(task, variable))) {
    for (const OperatorIndex writer : writersOf(task, variable))
      isWriter[writer] = true;
    for (const Signal conjunct : task.circuit.conjuncts(task.objective.goal))
      if (const auto atom = atomOf(task, conjunct); atom && !conjunct.isNegated())
        goalAtoms.push_back(*atom);
  }

  int countWrites() {
    int writes = 0;
    for (; writes < limit::writesCounted && !mayReachGoal(); ++writes)
      write();
    return writes;
  }

private:
  /// Widens `states` by an operator's effects, and returns whether they changed.
  bool widen(States &states, const Operator &op, Lanes lanes) {
    bool changed = false;
    budget.spend(op.effects.size());
    for (const auto &[atom, effect] : op.effects) {
      const Truth value = simulator.valueOf(effect);
      const Truth wider{states[atom].surely & (value.surely | ~lanes),
                        states[atom].possibly | (value.possibly & lanes)};
      changed = changed || wider != states[atom];
      states[atom] = wider;
    }
    return changed;
  }

  /// All that the other operators can make of the entry, while `pinned` holds. The simulator is
  /// left in those states. Returns the lanes in which that is consistent.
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
      for (OperatorIndex op = 0; op < task.operators.size(); ++op)
        if (const Lanes applies = simulator.allows(op).possibly & lanes;
            applies != 0 && !isWriter[op])
          grew = widen(states, task.operators[op], applies) || grew;
    }
    return lanes;
  }

  /// With no further write, a goal atom that no operator can make true must be true throughout.
  bool mayReachGoal() {
    std::vector<Lanes> pinned(goalAtoms.size());
    for (Lanes lanes = reached; !budget.isSpent();) {
      States states = entry;
      lanes = saturate(states, pinned, lanes);
      if (budget.isSpent())
        break;
      lanes &= simulator.valueOf(task.objective.goal).possibly;
      States achievable(task.atoms.size(), Truth::exactly(0));
      for (OperatorIndex op = 0; op < task.operators.size(); ++op)
        if (const Lanes applies = simulator.allows(op).possibly & lanes;
            applies != 0 && !isWriter[op])
          widen(achievable, task.operators[op], applies);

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
    for (OperatorIndex index = 0; index < task.operators.size(); ++index) {
      const Lanes applies = simulator.allows(index).possibly & reached;
      if (!isWriter[index] || applies == 0)
        continue;
      const Operator &op = task.operators[index];
      Lanes hasAtom = 0;
      for (std::size_t value = 0; value < variable.atoms.size(); ++value) {
        const Signal next = valueAfter(op, variable.atoms[value]);
        const Truth truth = next == signalOf(variable.atoms[value]) ? Truth::exactly(lane(value))
                                                                    : simulator.valueOf(next);
        sources[value] |= applies & truth.possibly;
        hasAtom |= truth.surely;
      }
      if (!variable.exactlyOne)
        sources.back() |= applies & ~hasAtom;
      widen(states, op, applies);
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
  const MutexGroup &variable;
  Budget &budget;
  std::vector<bool> isWriter;
  std::vector<AtomIndex> goalAtoms;
  /// The states just after the last write, and the values that it may have given.
  States entry;
  Lanes reached;
};

} // namespace

std::vector<OperatorIndex> writersOf(const Task &task, const MutexGroup &variable) {
  std::vector<OperatorIndex> writers;
  for (OperatorIndex op = 0; op < task.operators.size(); ++op)
    if (std::ranges::any_of(variable.atoms, [&](AtomIndex atom) {
          return valueAfter(task.operators[op], atom) != signalOf(atom);
        }))
      writers.push_back(op);
  return writers;
}

int fewestWrites(const Task &task, const Exclusions &exclusions, Simulator &simulator,
                 const MutexGroup &variable, Budget &budget) {
  if (budget.isSpent() ||
      !budget.ledger().allows({"values of a variable with landmarks", laneCount},
                              variable.valueCount()))
    return 0;
  return Relaxation(task, exclusions, simulator, variable, budget).countWrites();
}

} // namespace al2lp::ground
