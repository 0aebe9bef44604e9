#include "Fal/Checks/Check.h"

#include "Support/Catalogue/Fal.h"
#include "Support/DiagnosticPrinter.h"
#include "Support/Graph.h"

#include <fmt/format.h>

namespace al2lp::fal {
namespace {

using Kind = Expression::Kind;

bool hasHeadShape(const Condition &head) {
  return head.terms.front().kind == Kind::Call &&
         (head.isEquality() || head.kind == Condition::Kind::Membership);
}

std::string_view describe(FunctionKind kind) {
  switch (kind) {
  case FunctionKind::Static:
    return "static";
  case FunctionKind::Fluent:
    return "a fluent";
  case FunctionKind::Event:
    return "an event";
  default:
    return "an action";
  }
}

class StatementChecker {
public:
  StatementChecker(const Declarations &declarations, Resolver &resolver, Diagnostics &diagnostics)
      : declarations(declarations), resolver(resolver), diagnostics(diagnostics),
        hasTime(declarations.hasTime()) {}

  void check(Statement &statement) {
    resolve(statement);
    const std::vector<const Expression *> calls = callsIn(statement);
    if (!std::ranges::all_of(calls, [&](const Expression *call) { return isWellFormed(*call); }))
      return;
    if (statement.head && !hasHeadShape(*statement.head)) {
      if (statement.head->kind != Condition::Kind::Truth)
        diagnostics.report(diag::badHead, statement.head->range)
            .note({}, "to demand a condition, forbid its opposite or use `#requires`");
      return;
    }
    if (statement.head || (statement.isGoalHead && hasHeadShape(statement.required.front())))
      checkGroundParts(statement.head ? *statement.head : statement.required.front());
    if (!statement.step.empty())
      checkStep(statement);
    checkTime(statement, calls);
  }

private:
  void resolve(Statement &statement) {
    resolver.enter(statement);
    if (statement.head)
      resolver.resolve(*statement.head);
    for (Expression &cost : statement.cost) {
      resolver.resolve(cost);
      resolver.requireInteger(cost, "a cost");
    }
    for (Condition &condition : statement.body)
      resolver.resolve(condition);
    for (Condition &condition : statement.required)
      resolver.resolve(condition);
  }

  [[nodiscard]] bool isWellFormed(const Expression &call) const {
    return declarations.functions.contains(call.name) &&
           declarations[call].arity() == call.arguments.size();
  }

  void checkGroundParts(const Condition &head) {
    const Expression &call = head.terms.front();
    for (std::size_t i = 0; i < call.arguments.size(); ++i)
      resolver.requireInSet(call.arguments[i], declarations[call], i);
    if (head.isEquality())
      resolver.requireInSet(head.terms.back(), declarations[call], call.arguments.size());
  }

  void checkStep(Statement &statement) {
    Expression &step = statement.step.front();
    const std::optional<Term> number = resolver.evaluate(step, "the step after `@`");
    if (statement.section != Section::Always)
      reportSection(statement, step.range, "`@`");
    else if (!hasTime)
      diagnostics.report(diag::badStep, step.range, "time, but this program has only statics");
    else if (number &&
             (!number->isInteger() || number->value() < 1 || number->value() == largestInteger))
      diagnostics.report(diag::badStep, step.range, "the number of a step, counted from 1");
  }

  void reportSection(const Statement &statement, SourceRange range, std::string_view what) {
    diagnostics.report(diag::wrongSection, range, what,
                       statement.section == Section::Initial ? "initially" : "goals");
  }

  /// Whether the call has a prime that may stand where it does.
  bool checkPrime(const Statement &statement, const Expression &call) {
    if (!call.primed)
      return false;
    const Signature &function = declarations[call];
    if (function.kind == FunctionKind::Static || function.kind == FunctionKind::Action)
      diagnostics.report(diag::misplacedPrime, call.range, call.name, describe(function.kind))
          .note(function.name.range, "it is declared here");
    else if (statement.section != Section::Always)
      reportSection(statement, call.range, "a prime");
    else
      return true;
    return false;
  }

  void checkTime(Statement &statement, const std::vector<const Expression *> &calls) {
    const Expression *primed = nullptr;
    const Expression *timed = nullptr;
    for (const Expression *call : calls) {
      const FunctionKind kind = declarations[*call].kind;
      if (checkPrime(statement, *call) && !primed)
        primed = call;
      if (kind != FunctionKind::Static && !timed)
        timed = call;
      statement.namesAction |= kind == FunctionKind::Action;
      if (kind == FunctionKind::Action && statement.section != Section::Always)
        reportSection(statement, call->range, fmt::format("action `{}`", call->name));
    }
    if (statement.head)
      checkHeadTime(statement, timed, primed);
    if (primed)
      statement.section = Section::Transition;
    else if (!hasTime || (!timed && statement.step.empty() && statement.section != Section::Goal))
      statement.section = Section::Static;
  }

  void checkHeadTime(const Statement &statement, const Expression *timed,
                     const Expression *primed) {
    const Expression &head = statement.head->terms.front();
    const FunctionKind kind = declarations[head].kind;
    if (kind == FunctionKind::Static && timed)
      diagnostics.report(diag::timedStatic, head.range, head.name)
          .note(timed->range,
                fmt::format("`{}` is {}", timed->name, describe(declarations[*timed].kind)));
    else if (kind == FunctionKind::Static && hasTime && !statement.step.empty())
      diagnostics.report(diag::timedStatic, head.range, head.name)
          .note(statement.step.front().range, "this ties the rule to one state");
    else if (primed && !head.primed)
      diagnostics.report(diag::unprimedHead, head.range).note(primed->range, "it is read here");
  }

  const Declarations &declarations;
  Resolver &resolver;
  Diagnostics &diagnostics;
  bool hasTime;
};

/// Initial rules and transitions never derive values of the same state, so each is checked
/// without the other.
void checkAggregateRecursion(const Tree &tree, const Declarations &declarations, Section absent,
                             Diagnostics &diagnostics) {
  Graph uses(declarations.signatures.size());
  std::vector<std::pair<const Expression *, const Expression *>> aggregated;
  for (const Statement &statement : tree.statements) {
    if (!statement.head || statement.section == absent)
      continue;
    const Expression &head = statement.head->terms.front();
    walk(statement, [&](const Expression &part) {
      if (part.kind == Kind::Call && part.primed == head.primed && &part != &head)
        uses[declarations.indexOf(head)].push_back(declarations.indexOf(part));
      if (part.isAggregate())
        for (const Expression *call : callsIn(part))
          if (call->primed == head.primed)
            aggregated.emplace_back(&head, call);
      return true;
    });
  }
  const std::vector<std::size_t> components = componentsOf(uses);
  for (const auto &[head, call] : aggregated)
    if (components[declarations.indexOf(*head)] == components[declarations.indexOf(*call)])
      diagnostics.report(diag::recursiveAggregate, call->range, head->name);
}

} // namespace

void checkStatements(Tree &tree, const Declarations &declarations, Resolver &resolver,
                     Diagnostics &diagnostics) {
  StatementChecker checker(declarations, resolver, diagnostics);
  for (Statement &statement : tree.statements)
    if (diagnostics.errorCount() <= shownErrorLimit)
      checker.check(statement);
  if (diagnostics.hasErrors())
    return;
  for (const Section absent : {Section::Initial, Section::Transition})
    checkAggregateRecursion(tree, declarations, absent, diagnostics);
}

} // namespace al2lp::fal
