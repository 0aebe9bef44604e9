#include "Proof/Runs.h"

#include "Ground/Circuit/Translation.h"
#include "Ground/Task/Transition.h"
#include "Solver/GroundSolver.h"

#include <algorithm>

namespace al2lp::proof {
namespace {

using namespace ground;

constexpr std::int64_t workToCopyAWire = 150;
constexpr std::int64_t workToLoadAWire = 700;
/// A conflict takes time in proportion to the circuit, and then some.
constexpr std::int64_t workOfAConflict = 10'000;
constexpr std::int64_t conflictsPerCall = 300;

Charges chargesOf(Circuit &circuit, const Cost &cost, Signal paid) {
  Charges charges{{paid, cost.fixed}};
  for (const auto &[condition, amount] : cost.charges)
    charges.push_back({circuit.all({paid, condition}), amount});
  std::erase_if(charges, [](const Cost::Charge &charge) { return charge.amount == 0; });
  return charges;
}

Charges copied(Charges charges, Rewriter &copy) {
  for (Cost::Charge &charge : charges)
    charge.condition = copy(charge.condition);
  return charges;
}

} // namespace

Runs::Runs(Task original, From from, WorkHook hook)
    : task(std::move(original)), onWork(std::move(hook)), known(knownOfStates(task)),
      wiresPerStep(static_cast<std::int64_t>(wiresOf(task) + task.operators.size())) {
  onWork(wiresPerStep * workToCopyAWire);
  Transition step = Transition::ofOneAction(task);
  stepApplies = step.applies();
  afterStep = step.next();
  for (const Transition::Option &option : step.options())
    stepCharges.append_range(
        chargesOf(task.circuit, task.operators[option.op].cost, option.chosen));

  const Signals none;
  Rewriter copy = copierAt(none);
  Signals state;
  for (const StateAtom &atom : task.atoms)
    state.push_back(from == From::Start ? copy(atom.initial) : circuit.addInput());
  addMoment(state, from == From::Start ? copy(task.start) : always,
            copied(chargesOf(task.circuit, task.objective.startCost, always), copy));
}

Rewriter Runs::copierAt(const Signals &state) {
  return {task.circuit, circuit, [this, &state](GateId id) -> std::optional<Signal> {
            if (task.circuit[id].kind != GateKind::Input)
              return std::nullopt;
            const std::optional<AtomIndex> atom = atomOf(task, Signal::of(id));
            return atom ? state[*atom] : circuit.addInput();
          }};
}

void Runs::addMoment(const Signals &state, Signal isPossible, Charges charges) {
  Rewriter copy = copierAt(state);
  const Signal before = moments.empty() ? always : moments.back().reached;
  const Signal reached = circuit.all({before, isPossible, copy(known)});
  const Signal goal = copy(task.objective.goal);
  Signals simple{reached, moments.empty() ? always : moments.back().isSimple};
  for (const Moment &earlier : moments)
    simple.push_back(~circuit.agree(earlier.state, state));
  moments.push_back({state, reached, circuit.all(simple), goal, std::move(charges)});
}

const Runs::Moment &Runs::at(int time) {
  while (std::ssize(moments) <= time) {
    constexpr std::int64_t wiresToCompare = 7;
    onWork((wiresPerStep + (wiresToCompare * std::ssize(moments) * std::ssize(task.atoms))) *
           workToCopyAWire);
    Rewriter copy = copierAt(moments.back().state);
    Signals next(afterStep.size());
    std::ranges::transform(afterStep, next.begin(), std::ref(copy));
    addMoment(next, copy(stepApplies), copied(stepCharges, copy));
  }
  return moments[static_cast<std::size_t>(time)];
}

std::optional<Signal> Runs::sumIsBelow(const Charges &charges, std::int64_t bound) {
  constexpr std::int64_t largestSum = std::numeric_limits<int>::max() / 2;
  Signals conditions;
  std::vector<int> weights;
  std::int64_t total = 0;
  for (const auto &[condition, amount] : charges) {
    total += std::abs(amount);
    if (total > largestSum)
      return std::nullopt;
    bound -= std::min<std::int64_t>(amount, 0);
    conditions.push_back(condition.negatedIf(amount < 0));
    weights.push_back(static_cast<int>(std::abs(amount)));
  }
  const auto reached = static_cast<int>(std::clamp<std::int64_t>(bound, 0, total + 1));
  return ~circuit.atLeast(reached, conditions, weights);
}

bool Runs::allows(Signal condition) {
  if (condition.isConstant())
    return condition == always;
  const auto wires = static_cast<std::int64_t>(circuit.wires(circuit.cone({&condition, 1})));
  onWork(clingo_work::call + (wires * workToLoadAWire));
  Translation translation(circuit, {&condition, 1});
  translation.program.rules.push_back({.body = {translation.literalOf(~condition)}});
  GroundSolver solver(translation.program.rules);
  while (true) {
    const GroundSolver::Answer answer = solver.solve({}, {}, conflictsPerCall);
    onWork(answer.conflicts * (workOfAConflict + wires));
    if (answer.verdict != GroundSolver::Verdict::Unknown)
      return answer.verdict == GroundSolver::Verdict::Satisfiable;
  }
}

} // namespace al2lp::proof
