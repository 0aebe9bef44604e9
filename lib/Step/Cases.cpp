#include "Step/Cases.h"

#include "Step/Budget.h"
#include "Step/Evaluator.h"
#include "Step/Rewriter.h"

#include <algorithm>
#include <set>

namespace al2lp::step {
namespace {

constexpr std::int64_t caseWork = 20'000'000;

/// The cases of a group: each of its atoms and, unless it always has one, none of them.
std::size_t caseCount(const Group &group) {
  return group.atoms.size() + (group.exactlyOne ? 0 : 1);
}

class CaseAnalysis {
public:
  explicit CaseAnalysis(Task &task) : task(task), groupsOf(groupsByAtom(task)) {}

  /// Rewrites `signals` to what they are wherever `care` holds. Returns whether it ever can.
  bool simplify(const std::vector<Signal *> &signals, Signal care) {
    Signals roots{care};
    for (const Signal *signal : signals)
      roots.push_back(*signal);
    Evaluator evaluator(task.circuit, roots);
    const std::vector<const Group *> groups = groupsRead(evaluator);
    if (!budget.spend((evaluator.cost() + task.atoms.size()) * (1 + (groups.size() / 8))))
      return true;

    std::vector<Truth> given(task.atoms.size());
    for (const Signal conjunct : task.circuit.conjuncts(care))
      if (const auto atom = atomOf(task, conjunct); atom && conjunct.isNegated())
        given[*atom] = Truth::exactly(0);
      else if (atom)
        makeTrue(given, *atom, allLanes);

    replacements.clear();
    for (auto first = groups.begin(); first != groups.end();) {
      auto last = first;
      for (std::size_t used = 0; last != groups.end() && used + caseCount(**last) <= laneCount;)
        used += caseCount(**last++);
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
      for (auto &[name, signal] : task.names)
        signal = simplified.find(signal).value_or(signal);
    return true;
  }

private:
  [[nodiscard]] std::vector<const Group *> groupsRead(const Evaluator &evaluator) const {
    std::set<const Group *> read;
    for (const GateId id : evaluator.gates())
      if (const auto atom = atomOf(task, Signal::of(id)))
        for (const std::size_t group : groupsOf[*atom])
          if (caseCount(task.groups[group]) <= laneCount)
            read.insert(&task.groups[group]);
    return {read.begin(), read.end()};
  }

  void makeTrue(std::vector<Truth> &state, AtomIndex atom, Lanes lanes) const {
    for (const std::size_t group : groupsOf[atom])
      for (const AtomIndex rival : task.groups[group].atoms)
        if (rival != atom)
          state[rival].possibly &= ~lanes;
    state[atom].surely |= lanes;
  }

  /// Evaluates the cases of several groups side by side.
  bool examine(std::span<const Group *const> groups, Evaluator &evaluator, std::vector<Truth> state,
               Signal care) {
    std::size_t offset = 0;
    for (const Group *group : groups) {
      for (std::size_t i = 0; i < group->atoms.size(); ++i) {
        makeTrue(state, group->atoms[i], lane(offset + i));
        if (!group->exactlyOne)
          state[group->atoms[i]].possibly &= ~lane(offset + group->atoms.size());
      }
      offset += caseCount(*group);
    }
    Lanes contradictory = 0;
    for (Truth &value : state) {
      contradictory |= value.surely & ~value.possibly;
      value.possibly |= value.surely;
    }
    evaluator.run(state);

    const Lanes possible = evaluator[care].possibly & ~contradictory;
    offset = 0;
    for (const Group *group : groups) {
      const Lanes cases = (possible >> offset) & firstLanes(caseCount(*group));
      if (cases == 0)
        return false;
      for (std::size_t index = 0; index < evaluator.gates().size(); ++index) {
        const Truth value = evaluator.at(index);
        if ((((value.surely ^ value.possibly) >> offset) & cases) == 0)
          replace(evaluator.gates()[index], *group, cases, (value.surely >> offset) & cases);
      }
      offset += caseCount(*group);
    }
    return true;
  }

  /// The gate is true in the cases `whereTrue`, and false in the rest of `cases`.
  void replace(GateId id, const Group &group, Lanes cases, Lanes whereTrue) {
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
  std::vector<std::vector<std::size_t>> groupsOf;
  std::unordered_map<GateId, Signal> replacements;
  Budget budget{caseWork};
};

std::size_t sizeOf(const Task &task) {
  return task.circuit.wires(task.circuit.cone(rootsOf(task)));
}

void simplifyEffects(Task &task, CaseAnalysis &analysis) {
  for (Action &action : task.actions) {
    std::vector<Signal *> conditional;
    for (Effect &effect : action.effects)
      if (!task.circuit[effect.value].operands.empty())
        conditional.push_back(&effect.value);
    if (!conditional.empty() && !analysis.simplify(conditional, action.precondition))
      action.precondition = never;
    std::erase_if(action.effects, [](const Effect &e) { return e.value == signalOf(e.atom); });
  }
}

} // namespace

void simplifyByCases(Task &task) {
  constexpr int mostRounds = 3;
  CaseAnalysis analysis(task);
  std::size_t size = sizeOf(task);
  for (int round = 0; round < mostRounds; ++round) {
    const std::size_t sizeBefore = size;
    std::vector<Signal *> conditions{&task.goal};
    for (Action &action : task.actions)
      conditions.push_back(&action.precondition);
    analysis.simplify(conditions, always);
    size = sizeOf(task);

    // A gate that many actions share can turn into a different gate for each.
    std::vector<Action> shared = task.actions;
    simplifyEffects(task, analysis);
    if (const std::size_t specialised = sizeOf(task); specialised <= size)
      size = specialised;
    else
      task.actions = std::move(shared);
    if (size * 10 >= sizeBefore * 9)
      return;
  }
}

} // namespace al2lp::step
