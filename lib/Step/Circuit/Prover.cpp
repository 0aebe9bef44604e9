#include "Step/Circuit/Prover.h"

#include "Solver/GroundSolver.h"
#include "Step/Circuit/Budget.h"

#include <algorithm>

namespace al2lp::step {
namespace {

/// Work is counted in wires: a conflict takes time in proportion to the circuit, up to a point.
constexpr std::int64_t provingWork = 60'000'000;
constexpr std::size_t leastCostOfAConflict = 4'000;
constexpr std::size_t conflictsPerCall = 50;
constexpr std::size_t mostWires = 80'000;

/// A circuit as a logic program. Its atoms are numbered by their gates' places in the cone.
class Translation {
public:
  Translation(const Circuit &circuit, const Signals &roots) : cone(circuit.cone(roots)) {
    for (const GateId id : cone)
      define(literalOf(Signal::of(id)), circuit[id]);
  }

  [[nodiscard]] GroundLiteral literalOf(Signal signal) const {
    const auto atom =
        static_cast<GroundAtom>(std::ranges::lower_bound(cone, signal.gate()) - cone.begin() + 1);
    return signal.isNegated() ? -atom : atom;
  }

  [[nodiscard]] std::vector<GroundLiteral> literalsOf(const Signals &signals) const {
    std::vector<GroundLiteral> literals;
    literals.reserve(signals.size());
    for (const Signal signal : signals)
      literals.push_back(literalOf(signal));
    return literals;
  }

  std::vector<GateId> cone;
  std::vector<GroundRule> rules;

private:
  void define(GroundAtom atom, const Gate &gate) {
    if (gate.kind == GateKind::Input)
      rules.push_back({.head = atom, .isChoice = true});
    else if (gate.kind == GateKind::And || gate.kind == GateKind::AtLeast)
      rules.push_back({atom, literalsOf(gate.operands), gate.weights, gate.bound});
    else
      for (const Signal operand : gate.operands)
        rules.push_back({atom, {literalOf(operand)}});
  }
};

} // namespace

std::vector<bool> prove(Circuit &circuit, Signal premise, std::span<const Claim> claims) {
  if (claims.empty())
    return {};
  Signals standing;
  Signals failures;
  Signals conditions{premise};
  for (const Claim &claim : claims) {
    standing.push_back(circuit.addInput());
    failures.push_back(circuit.all({standing.back(), ~claim.shown}));
    conditions.push_back(circuit.any({~standing.back(), claim.assumed}));
  }
  conditions.push_back(circuit.any(failures));
  const Signals counterexample = circuit.conjuncts(circuit.all(conditions));

  Signals roots = counterexample;
  roots.insert(roots.end(), standing.begin(), standing.end());
  roots.insert(roots.end(), failures.begin(), failures.end());
  const std::size_t wires = circuit.wires(circuit.cone(roots));
  if (wires > mostWires)
    return std::vector<bool>(claims.size(), false);
  Translation translation(circuit, roots);
  for (const Signal condition : counterexample)
    translation.rules.push_back({.body = {translation.literalOf(~condition)}});

  GroundSolver solver(translation.rules);
  std::vector<GroundLiteral> assumptions = translation.literalsOf(standing);
  const std::vector<GroundLiteral> asked = translation.literalsOf(failures);
  const auto conflictCost = static_cast<std::int64_t>(leastCostOfAConflict + wires);
  std::vector<bool> left(claims.size(), true);
  for (Budget budget(provingWork); budget.spend(conflictsPerCall * wires);) {
    const GroundSolver::Answer answer =
        solver.solve(assumptions, asked, 1 + (budget.remaining() / conflictCost));
    if (answer.verdict == GroundSolver::Verdict::Unsatisfiable)
      return left;
    if (answer.verdict == GroundSolver::Verdict::Unknown)
      break;
    budget.spend(answer.conflicts * conflictCost);
    for (std::size_t i = 0; i < claims.size(); ++i)
      if (answer.values[i]) {
        left[i] = false;
        assumptions[i] = -assumptions[i];
      }
  }
  return std::vector<bool>(claims.size(), false);
}

} // namespace al2lp::step
