// Turns a transition system into an operator task, by putting each thing that a step can do for
// the choices:
//
//   open' = does(push) or (open and not does(pull))      becomes      push: open := true
//                                                                     pull: open := false
//
// Every step of the system is one operator, so the reachable graph stays the same.

#include "Ground/Circuit/Specialiser.h"
#include "Ground/Circuit/Translation.h"
#include "Ground/Invariants/JointMoves.h"
#include "Ground/Passes/TaskPass.h"

#include <fmt/format.h>

#include <algorithm>

namespace al2lp::ground {
namespace {

std::optional<std::string_view> obstacleIn(const Task &system) {
  if (system.policy == ActionPolicy::Concurrent)
    return "a step may take several actions";
  if (!system.start.isConstant() ||
      !std::ranges::all_of(system.atoms, &Signal::isConstant, &StateAtom::initial) ||
      !system.objective.startCost.charges.empty())
    return "the start has a choice";
  std::vector<bool> isAction(system.choices.size());
  for (const Action &action : system.actions) {
    const auto choice = choiceOf(system, action.taken);
    if (!choice)
      return "a state depends on what is done in it";
    isAction[*choice] = true;
  }
  for (const GateId id : system.circuit.cone(rootsOf(system)))
    if (const auto choice = choiceOf(system, Signal::of(id)); choice && !isAction[*choice])
      return "a step has a choice besides its action";
  return std::nullopt;
}

class Derivation {
public:
  Derivation(const Task &system, TaskContext &context)
      : system(system), step(system.operators.front()),
        budget(context.limits.specialising, *context.ledger), translation(system.circuit, roots()),
        specialiser(translation.program, task.circuit, budget) {}

  std::optional<Task> run(std::span<const JointMove> moves) {
    task.level = Level::Operators;
    task.policy = system.policy;
    task.roles = system.roles;
    task.atoms = system.atoms;
    task.mutexes = system.mutexes;
    for (AtomIndex atom = 0; atom < task.atoms.size(); ++atom) {
      task.variables.push_back({{atom}});
      task.circuit.addInput();
      if (const GroundAtom input = translation.literalOf(signalOf(atom)))
        specialiser.assign(input, signalOf(atom));
    }
    specialiser.deriveAll();
    copyWhatStatesDecide();
    for (const Effect &effect : step.effects)
      effects.push_back(translation.literalOf(effect.value));
    for (const JointMove &move : moves) {
      addOperator(move);
      if (budget.isSpent())
        return std::nullopt;
    }
    dropSettled(task);
    return std::move(task);
  }

private:
  [[nodiscard]] Signals roots() const {
    Signals all = rootsOf(system);
    all.insert(all.end(), system.invariants.begin(), system.invariants.end());
    for (const auto &[name, signal] : system.names)
      all.push_back(signal);
    return all;
  }

  [[nodiscard]] Signal valueOf(GroundLiteral literal) const {
    return specialiser[std::abs(literal)].negatedIf(literal < 0);
  }
  [[nodiscard]] Signal copy(Signal signal) const { return valueOf(translation.literalOf(signal)); }

  void copyWhatStatesDecide() {
    task.valid = task.circuit.all({system.start, copy(system.valid)});
    task.objective = system.objective;
    for (Signal *signal : endSignalsOf(task))
      *signal = copy(*signal);
    for (const Signal invariant : system.invariants)
      task.invariants.push_back(copy(invariant));
    for (const auto &[name, signal] : system.names)
      task.names.emplace_back(name, copy(signal));
  }

  /// A conjunction, where the system has the negation of its faults.
  Signal precondition() {
    const Signal applies = copy(step.precondition);
    if (!applies.isNegated() || task.circuit[applies].kind != GateKind::Or)
      return applies;
    Signals conditions = task.circuit[applies].operands;
    std::ranges::transform(conditions, conditions.begin(), &Signal::operator~);
    return task.circuit.all(std::move(conditions));
  }

  void addOperator(const JointMove &move) {
    Operator op;
    std::vector<GroundAtom> taken;
    for (const std::size_t action : move) {
      op.does.push_back(system.actions[action].name);
      if (const GroundAtom input = translation.literalOf(system.actions[action].taken))
        taken.push_back(input);
    }
    specialiser.suppose(taken, always, [&] {
      op.precondition = precondition();
      if (op.precondition == never)
        return;
      for (std::size_t i = 0; i < effects.size(); ++i)
        if (const Signal value = valueOf(effects[i]); value != signalOf(step.effects[i].atom))
          op.effects.push_back({step.effects[i].atom, value});
      op.cost.fixed = step.cost.fixed;
      for (const auto &[condition, amount] : step.cost.charges)
        op.cost.add(copy(condition), amount);
      budget.spend((effects.size() / 8) + op.effects.size() + step.cost.charges.size());
    });
    task.operators.push_back(std::move(op));
  }

  const Task &system;
  const Operator &step;
  Task task;
  Budget budget;
  Translation translation;
  Specialiser specialiser;
  /// The literal of each effect of the step.
  std::vector<GroundLiteral> effects;
};

} // namespace

bool deriveOperators(Task &task, TaskContext &context) {
  if (task.level == Level::Operators)
    return false;
  Ledger &ledger = *context.ledger;
  if (const std::optional<std::string_view> obstacle = obstacleIn(task)) {
    ledger.stoodDown(std::string(*obstacle));
    return false;
  }
  const std::size_t mutexesBefore = task.mutexes.size();
  const auto moves = jointMovesOf(task, ledger);
  std::optional<Task> derived = moves ? Derivation(task, context).run(*moves) : std::nullopt;
  if (!derived)
    return task.mutexes.size() != mutexesBefore;
  task = std::move(*derived);
  context.samples.clear();
  ledger.found(fmt::format("{} operators", task.operators.size()));
  return true;
}

} // namespace al2lp::ground
