// Simplifies conditions and effects by going through the values of each mutex group: a gate that
// they decide becomes a constant or one atom. An effect may also rely on its operator's
// precondition. Reachable states behave as before.

#include "Ground/Passes/TaskPass.h"
#include "Ground/Task/Exclusions.h"

#include <algorithm>
#include <set>

namespace al2lp::ground {
namespace {

class CaseAnalysis {
public:
  CaseAnalysis(Task &task, Ledger &ledger)
      : task(task), exclusions(task), budget(limit::simplifying, ledger) {}

  /// Rewrites `signals` to what they are wherever `care` holds. Returns whether it ever can.
  bool simplify(const std::vector<Signal *> &signals, Signal care, const Operator *op = nullptr) {
    if (budget.isSpent())
      return true;
    Signals roots{care};
    examined = op;
    for (const Signal *signal : signals)
      roots.push_back(*signal);
    Evaluator evaluator(task.circuit, roots);
    const std::vector<const MutexGroup *> groups = groupsRead(evaluator);
    if (!budget.spend((evaluator.cost() + task.atoms.size()) * (1 + (groups.size() / 8))))
      return true;

    std::vector<Truth> given(task.atoms.size());
    for (const Signal conjunct : task.circuit.conjuncts(care))
      if (const auto atom = atomOf(task, conjunct); atom && conjunct.isNegated())
        given[*atom] = Truth::exactly(0);
      else if (atom)
        exclusions.makeTrue(given, *atom, allLanes);

    replacements.clear();
    for (auto first = groups.begin(); first != groups.end();) {
      auto last = first;
      for (std::size_t used = 0; last != groups.end() && used + (*last)->valueCount() <= laneCount;)
        used += (*last++)->valueCount();
      if (!examine({first, last}, evaluator, given, care))
        return false;
      first = last;
    }
    Rewriter simplified(task.circuit, task.circuit, [&](GateId id) {
      const auto found = replacements.find(id);
      return found == replacements.end() ? std::nullopt : std::optional(found->second);
    });
    for (Signal *signal : signals)
      *signal = simplified(*signal);
    if (care == always)
      renameGates(task, simplified);
    return true;
  }

  /// Simplifies the effects of an operator, and drops those that change nothing.
  void simplifyEffects(Operator &op) {
    const auto isConditional = [&](const Effect &effect) {
      return !task.circuit[effect.value].operands.empty();
    };
    if (std::ranges::none_of(op.effects, isConditional))
      return;
    untouched.clear();
    std::vector<Signal *> values;
    values.reserve(op.effects.size());
    for (Effect &effect : op.effects)
      values.push_back(&effect.value);
    if (!simplify(values, op.precondition, &op))
      op.precondition = never;
    std::erase_if(op.effects, [&](const Effect &effect) {
      return effect.value == signalOf(effect.atom) || untouched.contains(effect.atom);
    });
  }

private:
  [[nodiscard]] std::vector<const MutexGroup *> groupsRead(const Evaluator &evaluator) const {
    std::set<const MutexGroup *> read;
    for (const GateId id : evaluator.gates())
      if (const auto atom = atomOf(task, Signal::of(id)))
        for (const std::size_t group : exclusions.groupsOf(*atom))
          if (task.mutexes[group].valueCount() <= laneCount)
            read.insert(&task.mutexes[group]);
    return {read.begin(), read.end()};
  }

  /// Evaluates the cases of several groups side by side.
  bool examine(std::span<const MutexGroup *const> groups, Evaluator &evaluator,
               std::vector<Truth> state, Signal care) {
    std::size_t offset = 0;
    for (const MutexGroup *group : groups) {
      for (std::size_t i = 0; i < group->atoms.size(); ++i) {
        exclusions.makeTrue(state, group->atoms[i], lane(offset + i));
        if (!group->exactlyOne)
          state[group->atoms[i]].possibly &= ~lane(offset + group->atoms.size());
      }
      offset += group->valueCount();
    }
    const Lanes contradictory = takeContradictions(state);
    evaluator.run(state);

    const Lanes possible = evaluator[care].possibly & ~contradictory;
    offset = 0;
    for (const MutexGroup *group : groups) {
      const Lanes cases = (possible >> offset) & firstLanes(group->valueCount());
      if (cases == 0)
        return false;
      for (std::size_t index = 0; index < evaluator.gates().size(); ++index) {
        const Truth value = evaluator.at(index);
        if ((((value.surely ^ value.possibly) >> offset) & cases) == 0)
          replace(evaluator.gates()[index], *group, cases, (value.surely >> offset) & cases);
      }
      if (examined != nullptr && staysAsItIs(*group, evaluator, cases, offset))
        untouched.insert(group->atoms.begin(), group->atoms.end());
      offset += group->valueCount();
    }
    return true;
  }

  /// One atom of the group holds after the operator, so if no other can, it is the same one.
  [[nodiscard]] bool staysAsItIs(const MutexGroup &group, const Evaluator &evaluator, Lanes cases,
                                 std::size_t offset) const {
    for (std::size_t i = 0; i < group.atoms.size(); ++i) {
      const Signal value = valueAfter(*examined, group.atoms[i]);
      if (value != signalOf(group.atoms[i]) &&
          ((evaluator[value].possibly >> offset) & cases & ~lane(i)) != 0)
        return false;
    }
    return group.exactlyOne;
  }

  /// The gate is true in the cases `whereTrue`, and false in the rest of `cases`.
  void replace(GateId id, const MutexGroup &group, Lanes cases, Lanes whereTrue) {
    if (whereTrue == 0 || whereTrue == cases) {
      replacements.insert_or_assign(id, whereTrue == 0 ? never : always);
      return;
    }
    for (const bool negated : {false, true}) {
      const Lanes few = negated ? cases & ~whereTrue : whereTrue;
      const auto member = static_cast<std::size_t>(std::countr_zero(few));
      if (std::has_single_bit(few) && member < group.atoms.size() &&
          task.circuit[id].kind != GateKind::Input)
        replacements.try_emplace(id, signalOf(group.atoms[member]).negatedIf(negated));
    }
  }

  Task &task;
  Exclusions exclusions;
  std::unordered_map<GateId, Signal> replacements;
  /// The operator whose effects are being simplified, and the atoms that it is shown to leave
  /// alone.
  const Operator *examined = nullptr;
  std::set<AtomIndex> untouched;
  Budget budget;
};

} // namespace

bool simplifyCases(Task &task, TaskContext &context) {
  const Signals before = rootsOf(task);
  CaseAnalysis analysis(task, *context.ledger);
  std::size_t size = wiresOf(task);
  for (int round = 0; round < limit::simplifyingRounds; ++round) {
    const std::size_t sizeBefore = size;
    analysis.simplify(conditionsOf(task), always);
    size = wiresOf(task);

    // A gate that many operators share can turn into a different gate for each.
    std::vector<Operator> shared = task.operators;
    for (Operator &op : task.operators)
      analysis.simplifyEffects(op);
    if (const std::size_t specialised = wiresOf(task); specialised <= size)
      size = specialised;
    else
      task.operators = std::move(shared);
    if (size * 10 >= sizeBefore * 9)
      break;
  }
  return rootsOf(task) != before;
}

} // namespace al2lp::ground
