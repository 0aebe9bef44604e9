#include "Step/Task/BuildTask.h"

#include "Backend/NameTable.h"
#include "IR/Builtins.h"
#include "Step/Circuit/Evaluator.h"
#include "Step/Task/Layers.h"
#include "Step/Task/Specialiser.h"

#include <algorithm>
#include <map>
#include <set>

namespace al2lp::step {
namespace {

constexpr GroundLimits groundLimits{.rules = 250'000, .choices = 8'000, .work = 15'000'000};
// Before it yields a rule to count, the grounder does work that grows with the square of each of
// these: the rules that depend on each other, the aggregates, and the literals of one body.
constexpr std::size_t mostTimedRules = 2'000;
constexpr std::size_t mostAggregates = 1'000;
constexpr std::size_t longestBody = 1'000;
/// It also takes some 15 KB for each rule that is not a fact.
constexpr std::ptrdiff_t mostRules = 10'000;
constexpr std::int64_t specialisingWork = 20'000'000;

bool takesOneActionAStep(const Program &program) {
  const auto isRole = [](const Rule &rule) {
    return rule.head && rule.head->term.name() == builtin::role;
  };
  return program.policy == ActionPolicy::AtMostOne ||
         (program.policy == ActionPolicy::OnePerRole &&
          std::ranges::count_if(program.rules, isRole) <= 1);
}

bool isQuickToGround(const Program &program) {
  std::size_t timedRules = 0;
  std::size_t aggregates = 0;
  for (const Rule &rule : program.rules) {
    if (rule.body.size() > longestBody)
      return false;
    timedRules += rule.section != Section::Static && !rule.isFact() && rule.head ? 1 : 0;
    for (const Literal &literal : rule.body)
      aggregates += std::holds_alternative<Aggregate>(literal) ? 1 : 0;
  }
  return timedRules <= mostTimedRules && aggregates <= mostAggregates &&
         std::ranges::count_if(program.rules, std::not_fn(&Rule::isFact)) <= mostRules;
}

/// The ground step, with its atoms sorted by layer and by their names in the source.
struct GroundStep {
  GroundProgram program;
  std::map<Layer, std::map<Term, GroundAtom>> layers;

  GroundAtom find(Layer layer, Term name) {
    const auto found = layers[layer].find(name);
    return found == layers[layer].end() ? 0 : found->second;
  }
  GroundAtom only(Layer layer) { return layers[layer].empty() ? 0 : layers[layer].begin()->second; }
};

std::optional<GroundStep> ground(Layers layers) {
  const NameTable names(layers.program);
  names.apply(layers.program);
  auto result = groundProgram(std::move(layers.program), groundLimits);
  auto *program = std::get_if<GroundProgram>(&result);
  if (program == nullptr)
    return std::nullopt;
  GroundStep step{std::move(*program), {}};
  for (const auto &[spelled, number] : step.program.names)
    if (const auto found = layers.meanings.find(spelled.name()); found != layers.meanings.end())
      step.layers[found->second.layer].emplace(
          Term::symbol(found->second.name, names.readAtom(spelled).arguments()), number);
  return step;
}

class TaskBuilder {
public:
  explicit TaskBuilder(GroundStep &step)
      : step(step), specialiser(step.program, task.circuit, budget) {}

  std::optional<Task> build(ActionPolicy policy) {
    if (!specialiser.isStratified())
      return std::nullopt;
    addAtoms();
    if (policy == ActionPolicy::AtMostOne)
      addAction(std::nullopt, always);
    std::set<Term> actors;
    for (const auto &[does, chosen] : step.layers[Layer::Does]) {
      actors.insert(does.arguments().front());
      specialiseFor(does, chosen);
      if (budget.isSpent() || (policy == ActionPolicy::OnePerRole && actors.size() > 1))
        return std::nullopt;
    }
    addGoal();
    if (!specialiser.revisedALoop()) {
      task.sourceWires = 0;
      for (const GroundRule &rule : step.program.rules)
        *task.sourceWires += rule.body.size();
    }
    return std::move(task);
  }

private:
  Signal broken(Layer constraints) { return specialiser[step.only(constraints)]; }

  /// The full pass is for a step in which no action is taken.
  void addAtoms() {
    for (const auto &[name, chosen] : step.layers[Layer::Carried])
      specialiser.assign(chosen, task.circuit.addInput());
    if (const GroundAtom acting = step.only(Layer::Acting))
      specialiser.assign(acting, always);
    specialiser.deriveAll();

    // These read no input, but a loop among them is not folded to a constant.
    Signals first;
    for (const auto &[name, chosen] : step.layers[Layer::Carried])
      first.push_back(specialiser[step.find(Layer::First, name)]);
    Evaluator evaluator(task.circuit, first);
    evaluator.run({});
    for (const auto &[name, chosen] : step.layers[Layer::Carried]) {
      task.atoms.push_back({name, evaluator[first[task.atoms.size()]].surely != 0});
      nextAtoms.push_back(step.find(Layer::Next, name));
    }
    for (const auto &[name, derived] : step.layers[Layer::Current])
      task.names.emplace_back(name, specialiser[derived]);
    task.valid = task.circuit.all({~broken(Layer::BadStart), ~broken(Layer::BadState)});
  }

  void specialiseFor(Term does, GroundAtom chosen) {
    const Signal allowed = specialiser[step.find(Layer::Allowed, does)];
    if (allowed != never)
      specialiser.suppose(chosen, always, [&] { addAction(does, allowed); });
  }

  void addAction(std::optional<Term> does, Signal allowed) {
    Action action{does, task.circuit.all(
                            {allowed, ~broken(Layer::BadAction), ~broken(Layer::BadTransition)})};
    if (action.precondition == never)
      return;
    for (AtomIndex atom = 0; atom < nextAtoms.size(); ++atom)
      if (const Signal value = specialiser[nextAtoms[atom]]; value != signalOf(atom))
        action.effects.push_back({atom, value});
    budget.spend((nextAtoms.size() / 8) + action.effects.size());
    task.actions.push_back(std::move(action));
  }

  void addGoal() {
    const auto read = [&] {
      task.goal = task.circuit.all({~broken(Layer::BadAction), ~broken(Layer::BadEnd)});
    };
    if (const GroundAtom acting = step.only(Layer::Acting))
      specialiser.suppose(acting, never, read);
    else
      read();
  }

  GroundStep &step;
  Task task;
  Budget budget{specialisingWork};
  Specialiser specialiser;
  std::vector<GroundAtom> nextAtoms;
};

} // namespace

std::optional<Task> buildTask(const Program &program) {
  if (!takesOneActionAStep(program) || !isQuickToGround(program))
    return std::nullopt;
  std::optional<Layers> layers = layersOf(program);
  std::optional<GroundStep> step = layers ? ground(std::move(*layers)) : std::nullopt;
  return step ? TaskBuilder(*step).build(program.policy) : std::nullopt;
}

} // namespace al2lp::step
