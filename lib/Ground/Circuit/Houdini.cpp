#include "Ground/Circuit/Houdini.h"

#include "Ground/Circuit/Translation.h"
#include "Solver/GroundSolver.h"

#include <algorithm>

namespace al2lp::ground {
namespace {

/// A conflict takes time in proportion to the circuit, up to a point.
constexpr std::size_t leastCostOfAConflict = 4'000;
/// What a call costs before its first conflict.
constexpr std::size_t conflictsPerCall = 50;

} // namespace

std::vector<bool> prove(Circuit &circuit, Signal premise, std::span<const Conjecture> conjectures,
                        Ledger &ledger) {
  if (conjectures.empty())
    return {};
  Signals standing;
  Signals failures;
  Signals conditions{premise};
  for (const Conjecture &conjecture : conjectures) {
    standing.push_back(circuit.addInput());
    failures.push_back(circuit.all({standing.back(), ~conjecture.shown}));
    conditions.push_back(circuit.any({~standing.back(), conjecture.assumed}));
  }
  conditions.push_back(circuit.any(failures));
  const Signals counterexample = circuit.conjuncts(circuit.all(conditions));

  Signals roots = counterexample;
  roots.insert(roots.end(), standing.begin(), standing.end());
  roots.insert(roots.end(), failures.begin(), failures.end());
  const std::size_t wires = circuit.wires(circuit.cone(roots));
  if (!ledger.allows(limit::wiresToProve, wires))
    return std::vector<bool>(conjectures.size(), false);
  Translation translation(circuit, roots);
  for (const Signal condition : counterexample)
    translation.program.rules.push_back({.body = {translation.literalOf(~condition)}});

  GroundSolver solver(translation.program.rules);
  std::vector<GroundLiteral> assumptions = translation.literalsOf(standing);
  const std::vector<GroundLiteral> asked = translation.literalsOf(failures);
  const auto conflictCost = static_cast<std::int64_t>(leastCostOfAConflict + wires);
  std::vector<bool> left(conjectures.size(), true);
  for (Budget budget(limit::proving, ledger); budget.spend(conflictsPerCall * wires);) {
    const GroundSolver::Answer answer =
        solver.solve(assumptions, asked, 1 + (budget.remaining() / conflictCost));
    if (answer.verdict == GroundSolver::Verdict::Unsatisfiable)
      return left;
    if (answer.verdict == GroundSolver::Verdict::Unknown)
      break;
    budget.spend(answer.conflicts * conflictCost);
    for (std::size_t i = 0; i < conjectures.size(); ++i)
      if (answer.values[i]) {
        left[i] = false;
        assumptions[i] = -assumptions[i];
      }
  }
  return std::vector<bool>(conjectures.size(), false);
}

} // namespace al2lp::ground
