#include "Ground/Grounding/Grounding.h"

#include "Ground/Circuit/Evaluator.h"
#include "Ground/Circuit/Specialiser.h"
#include "Ground/Grounding/GroundStep.h"
#include "IR/Builtins.h"
#include "IR/Queries.h"

#include <algorithm>
#include <set>
#include <unordered_set>

namespace al2lp::ground {
namespace {

using SourceNames = std::unordered_map<Name, Name>;

/// For each gate, whether it may depend on a choice. A loop counts as one gate.
std::vector<bool> readersOfChoices(const Task &task) {
  const Circuit &circuit = task.circuit;
  std::vector<bool> reads(circuit.size());
  for (GateId first = 0; first < circuit.size();) {
    const GateId last = circuit[first].kind == GateKind::Loop ? circuit[first].last : first;
    bool found = choiceOf(task, Signal::of(first)).has_value();
    for (GateId id = first; id <= last; ++id)
      for (const Signal operand : circuit[id].operands)
        found = found || reads[operand.gate()];
    for (; first <= last; ++first)
      reads[first] = found;
  }
  return reads;
}

/// As one wide disjunction of faults, of which an action changes few.
Signal meetingAll(Circuit &circuit, Signals conditions) {
  for (Signal &condition : conditions)
    condition = ~condition;
  return ~circuit.any(std::move(conditions));
}

class Builder {
public:
  Builder(const Program &program, GroundStep &step, const SourceNames &sourceNames, Ledger &ledger)
      : program(program), step(step), sourceNames(sourceNames),
        budget({"", std::numeric_limits<std::int64_t>::max()}, ledger),
        specialiser(step.program, task.circuit, budget) {}

  Grounding build() {
    task.policy = program.policy;
    task.roles = program.scoring.roles;
    addAtoms();
    addChoices();
    if (const GroundAtom acting = step.only(Layer::Acting))
      specialiser.assign(acting, always);
    specialiser.deriveAll();
    addStart();
    addScores();
    addStepAndGoal();
    for (const auto &[name, derived] : step.layers[Layer::Current])
      task.names.emplace_back(name, specialiser[derived]);
    for (const GroundRule &rule : step.program.rules)
      origin.wires += rule.body.size();
    return {std::move(task), std::move(origin)};
  }

private:
  [[nodiscard]] Term inSource(Term atom) const {
    if (atom.name() == builtin::holds)
      return atom.arguments().front();
    const auto renamed = sourceNames.find(atom.name());
    return renamed == sourceNames.end() ? atom : Term::symbol(renamed->second, atom.arguments());
  }

  /// `wanted`, with a number if an atom or a choice has that name already.
  Term unique(Term wanted) {
    Term name = wanted;
    while (!taken.insert(name).second)
      name = Term::symbol(Name("another"), {wanted, Term::integer(++namesakes)});
    return name;
  }

  void addAtom(Term atom, bool isInRules, GroundAtom input) {
    specialiser.assign(input, task.circuit.addInput());
    task.atoms.push_back({unique(inSource(atom))});
    origin.atoms.emplace(task.atoms.back().name, atom);
    origin.hasEveryAtom = origin.hasEveryAtom && isInRules;
  }

  /// A chosen static is an atom that never changes.
  void addAtoms() {
    for (const auto &[name, carried] : step.layers[Layer::Carried])
      addAtom(name, true, carried);
    for (const auto &[guess, layer] : step.choices)
      if (layer == Layer::Static) {
        addAtom(guess.name, guess.ownsName, guess.guessed);
        origin.statics.insert(guess.name);
      }
  }

  Signal addChoice(Term name) {
    task.choices.push_back(unique(name));
    return task.circuit.addInput();
  }

  void addChoices() {
    for (const auto &[name, does] : step.layers[Layer::Does])
      specialiser.assign(does, addChoice(name));
    AtomIndex nextStatic = step.layers[Layer::Carried].size();
    for (const auto &[guess, layer] : step.choices) {
      const bool isAtStart = layer == Layer::Static || layer == Layer::First;
      const Name when(isAtStart ? "initially" : layer == Layer::Next ? "next" : "now");
      const Signal choice = addChoice(Term::symbol(when, {inSource(guess.name)}));
      if (layer == Layer::Static)
        task.atoms[nextStatic++].initial = choice;
      else
        specialiser.assign(guess.guessed, choice);
    }
  }

  /// That no constraint of the layer `breach` is broken, and that the guesses of `layers` are
  /// right.
  Signals conditionsIn(Layer breach, std::initializer_list<Layer> layers) {
    Signals conditions{~specialiser[step.only(breach)]};
    for (const auto &[guess, layer] : step.choices)
      if (std::ranges::count(layers, layer) > 0)
        conditions.push_back(
            ~task.circuit.differ(specialiser[guess.guessed], specialiser[guess.derived]));
    return conditions;
  }

  Cost costIn(Layer layer) {
    Cost cost;
    for (const auto &[name, atom] : step.layers[layer])
      cost.add(specialiser[atom], name.arguments().front().value());
    return cost;
  }

  void addStart() {
    AtomIndex next = 0;
    for (const auto &[name, carried] : step.layers[Layer::Carried])
      task.atoms[next++].initial = specialiser[step.find(Layer::First, name)];
    task.start = task.circuit.all(conditionsIn(Layer::BadStart, {Layer::Static, Layer::First}));
    task.objective.startCost = costIn(Layer::StartCost);

    Signals first;
    for (const StateAtom &atom : task.atoms)
      first.push_back(atom.initial);
    Rewriter withStaticsChosen = withInputs(task.circuit, first);
    Signals roots;
    for (Signal *signal : startSignalsOf(task))
      roots.push_back(*signal = withStaticsChosen(*signal));
    // A loop is not folded to a constant, even if it reads no input.
    Evaluator evaluator(task.circuit, roots);
    evaluator.run({});
    for (Signal *signal : startSignalsOf(task))
      if (const Truth value = evaluator[*signal]; value != Truth{})
        *signal = value.surely != 0 ? always : never;
  }

  void addScores() {
    const Scoring &scoring = program.scoring;
    task.objective.hasCosts = !program.minimized.empty();
    if (!scoring.isOpen())
      return;
    task.objective.countedRoles = scoring.countedRoles;
    std::unordered_map<Term, int> valueOf;
    for (const auto &[value, spelling] : scoring.scores)
      valueOf.emplace(spelling, value);
    std::map<std::pair<Term, int>, Signals> spellings;
    for (const auto &[name, atom] : step.layers[Layer::Score])
      if (const auto value = valueOf.find(name.arguments()[1]); value != valueOf.end())
        spellings[{name.arguments()[0], value->second}].push_back(specialiser[atom]);
    for (const auto &[score, ways] : spellings)
      if (std::ranges::count(scoring.roles, score.first) > 0)
        task.objective.scores.push_back({score.first, score.second, task.circuit.any(ways)});
  }

  Signals conditionsOfAState() {
    return task.circuit.conjuncts(
        task.circuit.all(conditionsIn(Layer::BadState, {Layer::Current})));
  }

  Operator wholeStep() {
    Operator whole{.does = {}, .precondition = always, .cost = costIn(Layer::StepCost)};
    AtomIndex atom = 0;
    for (const auto &[name, carried] : step.layers[Layer::Carried]) {
      if (name.name() == builtin::does)
        task.actions.push_back({name, signalOf(atom)});
      if (const Signal value = specialiser[step.find(Layer::Next, name)]; value != signalOf(atom))
        whole.effects.push_back({atom, value});
      ++atom;
    }
    for (const auto &[name, does] : step.layers[Layer::Does])
      task.actions.push_back({name, specialiser[does], specialiser[step.find(Layer::Legal, name)]});
    return whole;
  }

  /// A state's constraint makes it invalid, unless that depends on what is chosen in it.
  void addStepAndGoal() {
    Circuit &circuit = task.circuit;
    Operator whole = wholeStep();
    const Signals whenActing = conditionsOfAState();
    Signals ofStep = circuit.conjuncts(
        circuit.all(conditionsIn(Layer::BadTransition, {Layer::During, Layer::Next})));
    for (const Action &action : task.actions)
      ofStep.push_back(~circuit.all({action.taken, ~action.legal}));

    std::vector<GroundAtom> doing;
    for (const Layer layer : {Layer::Does, Layer::Acting})
      for (const auto &[name, atom] : step.layers[layer])
        doing.push_back(atom);
    Signals whenLast;
    Signals ofGoal;
    specialiser.suppose(doing, never, [&] {
      whenLast = conditionsOfAState();
      ofGoal = conditionsIn(Layer::BadEnd, {Layer::Last});
      task.objective.endCost = costIn(Layer::EndCost);
    });

    const std::vector<bool> readsChoice = readersOfChoices(task);
    Signals ofEveryState;
    std::ranges::set_intersection(whenActing, whenLast, std::back_inserter(ofEveryState));
    std::erase_if(ofEveryState, [&](Signal condition) { return readsChoice[condition.gate()]; });
    std::ranges::set_difference(whenActing, ofEveryState, std::back_inserter(ofStep));
    std::ranges::set_difference(whenLast, ofEveryState, std::back_inserter(ofGoal));
    for (GateId id = 0; id < readsChoice.size(); ++id)
      origin.actionsReachALoop |= readsChoice[id] && circuit[id].kind == GateKind::Loop;

    task.valid = meetingAll(circuit, std::move(ofEveryState));
    task.objective.goal = circuit.all(std::move(ofGoal));
    whole.precondition = meetingAll(circuit, std::move(ofStep));
    task.operators.push_back(std::move(whole));
    dropSettled(task);
  }

  const Program &program;
  GroundStep &step;
  const SourceNames &sourceNames;
  Task task;
  Origin origin;
  /// The work is in proportion to the ground program, whose size is limited.
  Budget budget;
  Specialiser specialiser;
  std::unordered_set<Term> taken;
  int namesakes = 0;
};

} // namespace

std::optional<Grounding> transitionSystemOf(const Program &expanded, const SourceNames &sourceNames,
                                            const StepLimits &limits, Ledger &ledger) {
  if (expanded.policy == ActionPolicy::Timeless) {
    ledger.stoodDown("the program has only statics, and so no step");
    return std::nullopt;
  }
  if (std::ranges::any_of(expanded.rules, mentionsNow)) {
    ledger.stoodDown("a rule calculates with the number of the step");
    return std::nullopt;
  }
  std::optional<GroundStep> step = groundStep(expanded, limits, ledger);
  return step ? std::optional(Builder(expanded, *step, sourceNames, ledger).build()) : std::nullopt;
}

} // namespace al2lp::ground
