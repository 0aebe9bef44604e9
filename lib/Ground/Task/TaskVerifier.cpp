#include "Ground/Task/TaskVerifier.h"

#include "Ground/Circuit/LoopCheck.h"
#include "IR/Text.h"

#include <fmt/format.h>

#include <algorithm>
#include <unordered_set>

namespace al2lp::ground {
namespace {

using Verdict = std::optional<TaskViolation>;

template <class Items, class Key = std::identity>
bool isAscending(const Items &items, Key key = {}) {
  return std::ranges::adjacent_find(items, std::greater_equal(), key) == items.end();
}

Verdict checkCircuit(const Task &task) {
  const Circuit &circuit = task.circuit;
  const std::size_t inputs = task.atoms.size() + task.choices.size();
  for (GateId id = 1; id <= inputs; ++id)
    if (id >= circuit.size() || circuit[id].kind != GateKind::Input)
      return {{"the circuit lacks an input for an atom or a choice"}};

  const Signals roots = allSignalsOf(task);
  if (std::ranges::any_of(roots, [&](Signal root) { return root.gate() >= circuit.size(); }))
    return {{"a signal is not in the circuit"}};
  std::optional<LoopCheck> loop;
  for (const GateId id : circuit.cone(roots)) {
    const Gate &gate = circuit[id];
    if (gate.kind == GateKind::Input && id > inputs)
      return {{"an input is neither an atom nor a choice"}};
    if (gate.kind == GateKind::Loop && (!loop || loop->first() != gate.first))
      loop.emplace(circuit, gate.first);
    if (loop && id <= circuit[loop->first()].last && loop->negatesAnUnknown(gate.operands))
      return {{std::string(negatedRecursion)}};
  }
  return std::nullopt;
}

/// The place of the first signal that is at fault. They are tried one by one only if any is.
template <class IsFaulty>
std::optional<std::size_t> firstFaulty(std::span<const Signal> signals, const IsFaulty &isFaulty) {
  if (isFaulty(signals))
    for (std::size_t index = 0; index < signals.size(); ++index)
      if (isFaulty(signals.subspan(index, 1)))
        return index;
  return std::nullopt;
}

Verdict checkWhatIsRead(const Task &task) {
  const auto chooses = [&](std::span<const Signal> roots) { return readsChoice(task, roots); };
  if (chooses({&task.valid, 1}))
    return {{"what makes a state valid reads a choice", TaskPart::Valid}};
  if (const auto index = firstFaulty(task.invariants, chooses))
    return {{"an invariant reads a choice", TaskPart::Invariant, *index}};

  // An operator task has no choices, and a formula over none is not always folded.
  const auto isTooEarly = [&](std::span<const Signal> roots) {
    return task.level == Level::Operators ? !std::ranges::all_of(roots, &Signal::isConstant)
                                          : !supportOf(task, roots).empty();
  };
  const std::string fault = task.level == Level::Operators
                                ? "the start of an operator task is not constant"
                                : "the start reads an atom, though there is no state before it";
  Signals firstValues;
  for (const StateAtom &atom : task.atoms)
    firstValues.push_back(atom.initial);
  if (const auto index = firstFaulty(firstValues, isTooEarly))
    return {{fault, TaskPart::FirstValue, *index}};
  if (task.level == Level::Operators && task.start != always)
    return {{"an operator task has one initial state, with no condition", TaskPart::Start}};
  if (isTooEarly({&task.start, 1}))
    return {{fault, TaskPart::Start}};
  Signals charged;
  for (const Cost::Charge &charge : task.objective.startCost.charges)
    charged.push_back(charge.condition);
  return isTooEarly(charged) ? Verdict({fault, TaskPart::StartCost}) : std::nullopt;
}

Verdict checkLevel(const Task &task) {
  if (task.policy == ActionPolicy::Timeless)
    return {{"a task has steps, so its policy is not `timeless`", TaskPart::Policy}};
  if (task.level == Level::Operators) {
    if (!task.choices.empty())
      return {{"an operator task has no choices", TaskPart::Choice}};
    if (!task.actions.empty())
      return {{"an operator task has operators in place of actions", TaskPart::Action}};
    return std::nullopt;
  }
  if (!task.variables.empty())
    return {{"a transition system has atoms in place of variables", TaskPart::Variable}};
  if (task.operators.size() != 1 || !task.operators.front().isIdle())
    return {{"a transition system has one step, which names no action", TaskPart::Operator,
             task.operators.size() > 1 ? 1U : 0U}};
  return std::nullopt;
}

Verdict checkActions(const Task &task) {
  std::unordered_set<Signal> taken;
  for (std::size_t index = 0; index < task.actions.size(); ++index) {
    const Action &action = task.actions[index];
    if (action.taken.isNegated() || task.circuit[action.taken].kind != GateKind::Input ||
        !taken.insert(action.taken).second)
      return {{"an action is taken by a choice or an atom of its own", TaskPart::Action, index}};
    if (task.policy == ActionPolicy::OnePerRole && action.name.arguments().empty())
      return {{"a move names its role as its first argument", TaskPart::Action, index}};
  }
  for (std::size_t index = 0; index < task.operators.size(); ++index) {
    const std::vector<Effect> &effects = task.operators[index].effects;
    if (!isAscending(effects, &Effect::atom) ||
        (!effects.empty() && effects.back().atom >= task.atoms.size()))
      return {{"an operator's effects are out of order, or two are on one atom", TaskPart::Operator,
               index}};
  }
  return std::nullopt;
}

Verdict checkObjective(const Task &task) {
  const Objective &objective = task.objective;
  const std::unordered_set<Term> roles(task.roles.begin(), task.roles.end());
  const auto stranger = [](Term role) { return fmt::format("`{}` is not a role", toText(role)); };
  for (std::size_t index = 0; index < objective.scores.size(); ++index)
    if (!roles.contains(objective.scores[index].role))
      return {{stranger(objective.scores[index].role), TaskPart::Score, index}};
  for (const Term role : objective.countedRoles)
    if (!roles.contains(role))
      return {{stranger(role), TaskPart::CountedRoles}};
  if (objective.hasCosts)
    return std::nullopt;
  const std::string fault = "this has a cost, in a task that does not `#minimize`";
  for (std::size_t index = 0; index < task.operators.size(); ++index)
    if (task.operators[index].cost != Cost())
      return {{fault, TaskPart::Operator, index}};
  if (objective.startCost != Cost())
    return {{fault, TaskPart::StartCost}};
  return objective.endCost != Cost() ? Verdict({fault, TaskPart::EndCost}) : std::nullopt;
}

Verdict checkGroups(const Task &task, const std::vector<MutexGroup> &groups, TaskPart part) {
  for (std::size_t index = 0; index < groups.size(); ++index) {
    const MutexGroup &group = groups[index];
    if (group.atoms.empty() || !isAscending(group.atoms) || group.atoms.back() >= task.atoms.size())
      return {{"a mutex group is empty, or its atoms are out of order", part, index}};
    std::size_t holding = 0;
    for (const AtomIndex atom : group.atoms) {
      if (!task.atoms[atom].initial.isConstant())
        return {{fmt::format("`{}` is in a mutex group, but its first value is chosen",
                             toText(task.atoms[atom].name)),
                 part, index}};
      holding += task.atoms[atom].startsTrue() ? 1 : 0;
    }
    if (holding > 1 || (holding == 0 && group.exactlyOne))
      return {
          {fmt::format("{} atoms of this group hold in the initial state", holding), part, index}};
  }
  return std::nullopt;
}

Verdict checkMutexes(const Task &task) { return checkGroups(task, task.mutexes, TaskPart::Mutex); }

Verdict checkVariables(const Task &task) {
  if (Verdict violation = checkGroups(task, task.variables, TaskPart::Variable))
    return violation;
  std::vector<int> counts(task.atoms.size());
  for (const MutexGroup &variable : task.variables)
    for (const AtomIndex atom : variable.atoms)
      ++counts[atom];
  for (AtomIndex atom = 0; task.level == Level::Operators && atom < task.atoms.size(); ++atom)
    if (counts[atom] != 1)
      return {{fmt::format("`{}` is not in exactly one variable", toText(task.atoms[atom].name)),
               TaskPart::Atom, atom}};
  return std::nullopt;
}

} // namespace

std::optional<TaskViolation> verify(const Task &task) {
  for (const auto check : {checkCircuit, checkLevel, checkWhatIsRead, checkActions, checkObjective,
                           checkMutexes, checkVariables})
    if (Verdict violation = check(task))
      return violation;
  return std::nullopt;
}

} // namespace al2lp::ground
