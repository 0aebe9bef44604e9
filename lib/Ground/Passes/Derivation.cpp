#include "Ground/Passes/Derivation.h"

#include "Ground/Circuit/Specialiser.h"
#include "Ground/Circuit/Translation.h"

#include <fmt/format.h>

#include <algorithm>

namespace al2lp::ground {
namespace {

class Derivation {
public:
  Derivation(const Task &system, TaskContext &context)
      : system(system), step(system.operators.front()),
        budget(context.limits.specialising, *context.ledger), translation(system.circuit, roots()),
        specialiser(translation.program, task.circuit, budget) {
    for (const Action &action : system.actions)
      actions.emplace(action.taken, action.name);
  }

  std::optional<Task> run(std::span<const Choosing> steps) {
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
    for (const Choosing &choices : steps) {
      addOperator(choices);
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

  void addOperator(const Choosing &choices) {
    Operator op;
    std::vector<GroundAtom> taken;
    for (const Signal choice : choices) {
      if (const auto action = actions.find(choice); action != actions.end())
        op.does.push_back(action->second);
      if (const GroundAtom input = translation.literalOf(choice))
        taken.push_back(input);
    }
    if (!system.roles.empty())
      std::ranges::sort(op.does, {}, [&](Term does) {
        return std::ranges::find(system.roles, does.arguments().front());
      });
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
  std::unordered_map<Signal, Term> actions;
  /// The literal of each effect of the step.
  std::vector<GroundLiteral> effects;
};

} // namespace

std::optional<std::string_view> obstacleToOperators(const Task &system) {
  if (!system.start.isConstant() ||
      !std::ranges::all_of(system.atoms, &Signal::isConstant, &StateAtom::initial) ||
      !system.objective.startCost.charges.empty())
    return "the start has a choice";
  if (!std::ranges::all_of(system.actions, [&](const Action &action) {
        return choiceOf(system, action.taken).has_value();
      }))
    return "a state depends on what is done in it";
  return std::nullopt;
}

bool replaceStepByOperators(Task &system, std::span<const Choosing> steps, TaskContext &context) {
  std::optional<Task> derived = Derivation(system, context).run(steps);
  if (!derived)
    return false;
  system = std::move(*derived);
  context.samples.clear();
  context.ledger->found(fmt::format("{} operators", system.operators.size()));
  return true;
}

} // namespace al2lp::ground
