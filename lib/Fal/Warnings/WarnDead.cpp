// Finds conditions that can never hold, from the values that anything gives each function.

#include "Fal/Warnings/Warnings.h"

#include "Support/Catalogue/FalWarnings.h"

#include <fmt/format.h>

namespace al2lp::fal {
namespace {

/// Each round of narrowing is right by itself, so stopping early only loses warnings.
constexpr int roundLimit = 6;

enum class When : std::uint8_t { Ever, InLastState };

/// A superset of the values that each function takes.
class GivenValues {
public:
  GivenValues(const Tree &tree, const Declarations &declarations)
      : tree(tree), declarations(declarations) {
    for (const Signature &function : declarations.signatures)
      values.push_back(function.range());
    narrow(When::Ever);
  }

  [[nodiscard]] GivenValues inLastState() const {
    GivenValues last = *this;
    last.narrow(When::InLastState);
    return last;
  }

  [[nodiscard]] const ValueSet &of(const Expression &term) const {
    return term.kind == Expression::Kind::Call ? values[declarations.indexOf(term)] : term.values;
  }

  /// A call without which `condition` fails, and that never has a value.
  [[nodiscard]] const Expression *valuelessCall(const Condition &condition) const {
    const Expression *found = nullptr;
    if (condition.kind != Condition::Kind::Unknown)
      for (const Expression &term : condition.terms)
        walk(term, [&](const Expression &part) {
          if (part.kind == Expression::Kind::Call && of(part).empty())
            found = &part;
          return !part.isAggregate();
        });
    return found;
  }

  [[nodiscard]] bool rulesOut(const Condition &condition) const {
    const ValueSet &left = of(condition.terms.front());
    if (condition.isEquality() && (left & of(condition.terms.back())).empty())
      return true;
    if (!condition.sets.empty() && condition.sets.front().fixed &&
        (left & *condition.sets.front().fixed).empty())
      return true;
    return valuelessCall(condition) != nullptr;
  }

  [[nodiscard]] const Condition *firstRuledOut(const std::vector<Condition> &conditions) const {
    const auto found =
        std::ranges::find_if(conditions, [&](const Condition &each) { return rulesOut(each); });
    return found == conditions.end() ? nullptr : &*found;
  }

private:
  /// A static with a default is a table, which another scenario may well fill. A goal is part
  /// of the scenario, so for goals the table is complete.
  static bool isOpen(const Signature &function, When when) {
    if (when == When::InLastState)
      return function.kind == FunctionKind::Fluent || function.kind == FunctionKind::Action;
    return function.kind == FunctionKind::Action ||
           (function.kind == FunctionKind::Static && function.defaultValue);
  }

  [[nodiscard]] ValueSet givenBy(const Statement &statement, When when) const {
    const Condition &head = *statement.head;
    const bool needsStep = statement.namesAction && statement.section == Section::Always;
    const bool readsThisState = when == When::Ever || statement.section != Section::Transition;
    if ((when == When::InLastState && needsStep) ||
        (readsThisState && firstRuledOut(statement.body)))
      return {};
    if (!head.isEquality())
      return head.sets.front().fixed.value_or(head.terms.front().values);
    return readsThisState ? of(head.terms.back()) : head.terms.back().values;
  }

  void narrow(When when) {
    for (int round = 0; round < roundLimit; ++round) {
      std::vector<std::unordered_set<ValueSet>> given(values.size());
      for (const Statement &statement : tree.statements)
        if (statement.head && !isOpen(declarations[statement.head->terms.front()], when))
          given[declarations.indexOf(statement.head->terms.front())].insert(
              givenBy(statement, when));
      const std::vector<ValueSet> before = values;
      for (std::size_t i = 0; i < values.size(); ++i) {
        const Signature &function = declarations.signatures[i];
        if (function.defaultValue)
          given[i].emplace(*function.defaultValue);
        if (!isOpen(function, when))
          values[i] = values[i] & ValueSet::unionOf(std::vector(given[i].begin(), given[i].end()));
      }
      if (values == before)
        return;
    }
  }

  const Tree &tree;
  const Declarations &declarations;
  std::vector<ValueSet> values;
};

class DeadStatements {
public:
  DeadStatements(const Tree &tree, const Declarations &declarations, Diagnostics &diagnostics)
      : declarations(declarations), diagnostics(diagnostics), ever(tree, declarations),
        last(ever.inLastState()) {
    for (const Statement &statement : tree.statements)
      if (statement.head)
        heads.insert(statement.head->terms.front().name);
  }

  void check(const Statement &statement, bool isIdle) {
    // A condition on a `#const` turns a rule off on purpose.
    const auto isSwitch = [](const Condition &condition) {
      return callsIn(condition).empty() && freeVariables(condition).empty();
    };
    if (std::ranges::any_of(statement.body, isSwitch) || reportUndefined(statement))
      return;
    if (const Condition *dead = ever.firstRuledOut(statement.body)) {
      if (!reportNeverFalse(*dead))
        diagnostics.report(diag::neverApplies, statement.range)
            .note(dead->range, "nothing can make this hold");
    } else if (statement.isGoalHead && last.rulesOut(statement.required.front())) {
      reportGoal(statement.required.front());
    } else if (isIdle) {
      diagnostics.report(diag::neverApplies, statement.range)
          .note({}, "no values of the declared sets fit it");
    }
  }

private:
  /// The fault then lies with the function, and not with each statement that reads it.
  bool reportUndefined(const Statement &statement) {
    bool found = false;
    for (const Expression *call : callsIn(statement)) {
      const Signature &function = declarations[*call];
      if (function.kind == FunctionKind::Action || function.defaultValue ||
          heads.contains(call->name))
        continue;
      found = true;
      if (function.kind != FunctionKind::Fluent && undefined.insert(call->name).second)
        diagnostics.report(diag::neverDefined, call->range, call->name);
    }
    return found;
  }

  bool reportNeverFalse(const Condition &condition) {
    const Expression &call = condition.terms.front();
    if (condition.kind != Condition::Kind::Truth ||
        !condition.terms.back().values.contains(falseValue) || ever.of(call).contains(falseValue))
      return false;
    diagnostics.report(diag::neverFalse, condition.range, call.name)
        .note(declarations[call].name.range,
              "`not` needs the value `false`: make that the default, or test with `unknown`");
    return true;
  }

  [[nodiscard]] bool namesEvent(const Condition &goal) const {
    return std::ranges::any_of(callsIn(goal), [&](const Expression *call) {
      return declarations[*call].kind == FunctionKind::Event;
    });
  }

  void reportGoal(const Condition &goal) {
    if (!reportNeverFalse(goal))
      diagnostics.report(diag::unreachableGoal, goal.range)
          .note({}, ever.rulesOut(goal) || !namesEvent(goal)
                        ? "no rule and no default gives the value that it needs"
                        : "it needs an action, and none is executed in the last state; record the "
                          "effect in a fluent");
  }

  const Declarations &declarations;
  Diagnostics &diagnostics;
  const GivenValues ever;
  const GivenValues last;
  std::unordered_set<Name> heads;
  std::unordered_set<Name> undefined;
};

} // namespace

void warnOfDeadStatements(const Tree &tree, const Declarations &declarations,
                          std::span<const Statement *const> idle, Diagnostics &diagnostics) {
  DeadStatements dead(tree, declarations, diagnostics);
  const std::unordered_set<const Statement *> isIdle(idle.begin(), idle.end());
  for (const Statement &statement : tree.statements)
    dead.check(statement, isIdle.contains(&statement));
}

} // namespace al2lp::fal
