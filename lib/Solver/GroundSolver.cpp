#include "Solver/GroundSolver.h"

#include <clingo.hh>

namespace al2lp {

struct GroundSolver::Instance {
  // Such a program is solved a few times only, which does not repay a search for equivalences.
  Clingo::Control control{{"--eq=0"}};
};

GroundSolver::GroundSolver(std::span<const GroundRule> rules)
    : instance(std::make_unique<Instance>()) {
  instance->control.enable_cleanup(false);
  Clingo::Backend backend = instance->control.backend();
  std::vector<Clingo::WeightedLiteral> weighted;
  for (const GroundRule &rule : rules) {
    const auto atom = static_cast<Clingo::atom_t>(rule.head);
    const Clingo::AtomSpan head(&atom, rule.head == 0 ? 0 : 1);
    if (rule.weights.empty()) {
      backend.rule(rule.isChoice, head, rule.body);
      continue;
    }
    weighted.clear();
    for (std::size_t i = 0; i < rule.body.size(); ++i)
      weighted.emplace_back(rule.body[i], rule.weights[i]);
    backend.weight_rule(rule.isChoice, head, rule.bound, weighted);
  }
}

GroundSolver::~GroundSolver() = default;

GroundSolver::Answer GroundSolver::solve(std::span<const GroundLiteral> assumptions,
                                         std::span<const GroundLiteral> asked,
                                         std::int64_t conflictLimit) {
  Clingo::Control &control = instance->control;
  control.configuration()["solve.solve_limit"] = std::to_string(conflictLimit).c_str();
  Answer answer{Verdict::Unknown, {}, 0};
  {
    Clingo::SolveHandle search =
        control.solve(Clingo::LiteralSpan(assumptions.data(), assumptions.size()));
    if (auto model = begin(search); model != end(search)) {
      answer.verdict = Verdict::Satisfiable;
      for (const GroundLiteral literal : asked)
        answer.values.push_back(model->is_true(literal));
    } else if (search.get().is_unsatisfiable()) {
      answer.verdict = Verdict::Unsatisfiable;
    }
  }
  answer.conflicts =
      static_cast<std::int64_t>(control.statistics()["solving.solvers.conflicts"].value());
  return answer;
}

bool GroundSolver::enumerate(std::span<const GroundLiteral> asked, std::int64_t conflictLimit,
                             const std::function<bool(const std::vector<bool> &)> &take) {
  Clingo::Control &control = instance->control;
  control.backend().project(std::vector<Clingo::atom_t>(asked.begin(), asked.end()));
  control.configuration()["solve.project"] = "project";
  control.configuration()["solve.models"] = "0";
  control.configuration()["solve.solve_limit"] = std::to_string(conflictLimit).c_str();
  Clingo::SolveHandle search = control.solve();
  std::vector<bool> values(asked.size());
  for (const Clingo::Model &model : search) {
    for (std::size_t i = 0; i < asked.size(); ++i)
      values[i] = model.is_true(asked[i]);
    if (!take(values))
      return false;
  }
  return search.get().is_exhausted();
}

} // namespace al2lp
