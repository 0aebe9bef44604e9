#include "Fal/Warnings/Warnings.h"

#include "Support/Catalogue/FalWarnings.h"
#include "Support/Catalogue/Warnings.h"

#include <fmt/format.h>

namespace al2lp::fal {

namespace {

/// The value in a condition of the form `f(...) = value`.
std::optional<Term> valueAskedBy(const Condition &condition) {
  if (!condition.isEquality() || condition.terms.front().kind != Expression::Kind::Call ||
      !condition.terms.back().isGround())
    return std::nullopt;
  return condition.terms.back().values.only();
}

std::optional<Term> groundCall(const Expression &call) {
  std::vector<Term> arguments;
  for (const Expression &argument : call.arguments) {
    const std::optional<Term> value = argument.isGround() ? argument.values.only() : std::nullopt;
    if (!value)
      return std::nullopt;
    arguments.push_back(*value);
  }
  return Term::symbol(call.name, arguments);
}

void warnOfClashingGoals(const Tree &tree, Diagnostics &diagnostics) {
  std::unordered_map<Term, const Condition *> asked;
  for (const Statement &statement : tree.statements) {
    if (!statement.isGoalHead || !statement.body.empty())
      continue;
    const Condition &goal = statement.required.front();
    const std::optional<Term> call =
        valueAskedBy(goal) ? groundCall(goal.terms.front()) : std::nullopt;
    if (!call)
      continue;
    if (const Condition &first = *asked.try_emplace(*call, &goal).first->second;
        valueAskedBy(first) != valueAskedBy(goal))
      diagnostics.report(diag::unreachableGoal, goal.range)
          .note(first.range, "this goal asks for another value");
  }
}

void warnOfTwoActions(const Statement &statement, const Declarations &declarations,
                      Diagnostics &diagnostics) {
  const Expression *first = nullptr;
  for (const Condition &condition : statement.body) {
    const Expression &call = condition.terms.front();
    const std::optional<Term> value = valueAskedBy(condition);
    if (!value || declarations[call].kind != FunctionKind::Action ||
        value == declarations[call].defaultValue)
      continue;
    if (first != nullptr && first->name != call.name) {
      diagnostics.report(diag::neverApplies, statement.range)
          .note({}, fmt::format("it needs both `{}` and `{}`, and without `--concurrent` a step "
                                "has one action at most",
                                first->name, call.name));
      return;
    }
    first = &call;
  }
}

} // namespace

void warnOfClashes(const Tree &tree, const Declarations &declarations, Diagnostics &diagnostics) {
  warnOfClashingGoals(tree, diagnostics);
  // A constraint against two actions is a fair precaution, so only rules count.
  for (const Statement &statement : tree.statements)
    if (!tree.concurrent && statement.head && statement.namesAction)
      warnOfTwoActions(statement, declarations, diagnostics);
}

} // namespace al2lp::fal
