#include "Ground/Invariants/MutexesByCases.h"

#include "Ground/Task/Exclusions.h"

#include <algorithm>
#include <map>
#include <utility>

namespace al2lp::ground {
namespace {

enum class Property : std::uint8_t { AtMostOne, AtLeastOne };

/// Checks that one operator keeps a property of some groups, given that the current state has it.
class OperatorCheck {
public:
  OperatorCheck(Task &task, const Exclusions &exclusions, const Operator &op, Property property,
                Budget &budget)
      : task(task), exclusions(exclusions), op(op), property(property), budget(budget) {}

  /// Clears `standing[i]` unless the property of group `i` is seen to be kept.
  void run(std::vector<bool> &standing) {
    const Signal harmless = property == Property::AtMostOne ? never : always;
    Signals roots{op.precondition};
    std::map<std::size_t, std::size_t> caseCounts;
    for (const auto &[atom, value] : op.effects) {
      roots.push_back(value);
      for (const std::size_t group : exclusions.groupsOf(atom))
        if (value != harmless && standing[group] && caseCounts.emplace(group, 0).second)
          openCases(group);
    }
    budget.spend(op.effects.size());
    if (open.empty())
      return;
    Evaluator evaluator(task.circuit, roots);
    budget.spend(evaluator.cost() * 8);
    while (!open.empty()) {
      const std::size_t count = std::min(laneCount, open.size());
      const std::vector<Case> batch(open.end() - static_cast<std::ptrdiff_t>(count), open.end());
      open.resize(open.size() - count);
      forEachLane(undecided(batch, evaluator), [&](std::size_t bit) {
        const std::size_t group = batch[bit].group;
        standing[group] = standing[group] && ++caseCounts[group] < limit::casesForAMutex &&
                          budget.spend(laneCount) && refine(batch[bit], evaluator, lane(bit));
      });
      std::erase_if(open, [&](const Case &pending) { return !standing[pending.group]; });
    }
  }

private:
  struct Assignment {
    const MutexGroup *variable;
    std::size_t value;
  };
  struct Case {
    std::size_t group;
    std::vector<Assignment> assignments;
  };

  /// Adds a case for each value of the group that the form of the effects does not settle.
  void openCases(std::size_t index) {
    const MutexGroup &group = task.mutexes[index];
    const Signals before = signalsOf(group.atoms);
    Signals next;
    for (const AtomIndex atom : group.atoms)
      next.push_back(valueAfter(op, atom));
    budget.spend(next.size() * 8);
    if (property == Property::AtLeastOne) {
      openCasesOfLoss(index, next);
      return;
    }
    std::erase(next, never);
    std::ranges::sort(next);
    const bool onlyMovesValues = std::ranges::includes(before, next);
    if (!onlyMovesValues && next.size() > 1)
      split({index, {}}, group);
  }

  /// An atom that only goes when another comes needs no case.
  void openCasesOfLoss(std::size_t index, const Signals &next) {
    if (std::ranges::count(next, always) > 0)
      return;
    const MutexGroup &group = task.mutexes[index];
    std::vector<Change> changes;
    Signals causes;
    for (std::size_t i = 0; i < next.size(); ++i) {
      changes.push_back(changeOf(task.circuit, next[i], signalOf(group.atoms[i])));
      causes.push_back(changes.back().sets);
    }
    const Signals noCause = task.circuit.conjuncts(~task.circuit.any(causes));
    for (std::size_t i = 0; i < next.size(); ++i)
      if (!std::ranges::binary_search(noCause, ~signalOf(group.atoms[i])) &&
          !std::ranges::includes(noCause, task.circuit.conjuncts(~changes[i].clears)))
        open.push_back({index, {{&group, i}}});
  }

  void split(const Case &whole, const MutexGroup &variable) {
    for (std::size_t value = 0; value < variable.valueCount(); ++value)
      open.emplace_back(whole).assignments.push_back({&variable, value});
  }

  [[nodiscard]] Truth after(AtomIndex atom, const Evaluator &evaluator) const {
    const Signal value = valueAfter(op, atom);
    return value == signalOf(atom) ? known[atom] : evaluator[value];
  }

  Lanes undecided(const std::vector<Case> &batch, Evaluator &evaluator) {
    known.assign(task.atoms.size(), {});
    std::map<std::size_t, Lanes> lanesOf;
    for (std::size_t bit = 0; bit < batch.size(); ++bit) {
      lanesOf[batch[bit].group] |= lane(bit);
      for (const auto &[variable, value] : batch[bit].assignments) {
        exclusions.assign(known, *variable, value, lane(bit));
        budget.spend(variable->atoms.size());
      }
    }
    for (const Signal conjunct : task.circuit.conjuncts(op.precondition))
      if (const auto atom = atomOf(task, conjunct))
        exclusions.assign(known, {{*atom}}, conjunct.isNegated() ? 1 : 0, allLanes);
    const Lanes consistent = ~takeContradictions(known);
    evaluator.run(known);
    budget.spend(evaluator.cost() + known.size());

    Lanes unsure = 0;
    for (const auto &[group, lanes] : lanesOf) {
      Lanes some = 0;
      Lanes two = 0;
      Lanes sure = 0;
      for (const AtomIndex atom : task.mutexes[group].atoms) {
        const Truth value = after(atom, evaluator);
        two |= some & value.possibly;
        some |= value.possibly;
        sure |= value.surely;
      }
      unsure |= lanes & (property == Property::AtMostOne ? two : ~sure);
    }
    return unsure & consistent & evaluator[op.precondition].possibly;
  }

  /// Splits a case on an atom that leaves it undecided. Returns false if that cannot help.
  bool refine(const Case &whole, const Evaluator &evaluator, Lanes where) {
    const auto isUnknown = [&](Truth value) {
      return ((value.surely ^ value.possibly) & where) != 0;
    };
    const std::vector<AtomIndex> &atoms = task.mutexes[whole.group].atoms;
    const auto member = std::ranges::find_if(
        atoms, [&](AtomIndex atom) { return isUnknown(after(atom, evaluator)); });
    Signal cause = member == atoms.end() ? op.precondition : valueAfter(op, *member);
    if (whole.assignments.size() > limit::splitsForAMutex ||
        (member == atoms.end() && !isUnknown(evaluator[cause])))
      return false;
    while (!atomOf(task, cause)) {
      if (task.circuit[cause].kind == GateKind::Loop || choiceOf(task, cause))
        return false;
      // An atom in few, small groups makes for few cases.
      cause = std::ranges::min(task.circuit[cause].operands, {}, [&](Signal operand) {
        const auto atom = atomOf(task, operand);
        return std::tuple(!isUnknown(evaluator[operand]), !atom,
                          atom ? variableOf(*atom).valueCount() : 0);
      });
    }
    split(whole, variableOf(*atomOf(task, cause)));
    return true;
  }

  const MutexGroup &variableOf(AtomIndex atom) {
    const std::vector<std::size_t> &groups = exclusions.groupsOf(atom);
    if (groups.empty())
      return booleans.try_emplace(atom, MutexGroup{{atom}}).first->second;
    return task.mutexes[std::ranges::min(
        groups, {}, [&](std::size_t group) { return task.mutexes[group].atoms.size(); })];
  }

  Task &task;
  const Exclusions &exclusions;
  const Operator &op;
  Property property;
  Budget &budget;
  std::vector<Case> open;
  States known;
  std::map<AtomIndex, MutexGroup> booleans;
};

/// Those of the task's groups that are `asked` about, and whose property every operator keeps.
std::vector<bool> kept(Task &task, Property property, std::vector<bool> asked, Budget &budget) {
  const Exclusions exclusions(task);
  for (const Operator &op : task.operators) {
    if (budget.isSpent())
      return std::vector<bool>(asked.size());
    OperatorCheck(task, exclusions, op, property, budget).run(asked);
  }
  return asked;
}

} // namespace

void proveMutexesByCases(Task &task, std::vector<MutexGroup> guesses, Ledger &ledger) {
  const Signals stated = task.circuit.conjuncts(task.valid);
  const auto isStated = [&](const MutexGroup &group) {
    return std::ranges::binary_search(stated, task.circuit.atMostOne(signalsOf(group.atoms)));
  };
  Budget budget(limit::mutexCases, ledger);
  // The groups rely on each other, so all are checked again when one falls.
  for (std::optional<std::size_t> before;
       std::exchange(before, guesses.size()) != guesses.size();) {
    std::vector<bool> asked;
    task.mutexes.clear();
    for (const MutexGroup &guess : guesses) {
      task.mutexes.push_back({guess.atoms});
      asked.push_back(!isStated(guess));
    }
    const std::vector<bool> standing = kept(task, Property::AtMostOne, asked, budget);
    std::size_t next = 0;
    std::erase_if(guesses, [&](const MutexGroup &) {
      const std::size_t index = next++;
      return asked[index] && !standing[index];
    });
  }

  std::vector<bool> asked;
  asked.reserve(guesses.size());
  for (const MutexGroup &guess : guesses)
    asked.push_back(guess.exactlyOne);
  const std::vector<bool> standing = kept(task, Property::AtLeastOne, asked, budget);
  for (std::size_t i = 0; i < guesses.size(); ++i)
    guesses[i].exactlyOne = standing[i];
  task.mutexes = std::move(guesses);
}

} // namespace al2lp::ground
