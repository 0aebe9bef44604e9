#include "Fal/Warnings/Warnings.h"

#include "Support/Catalogue/FalWarnings.h"
#include "Support/Graph.h"

#include <fmt/format.h>

namespace al2lp::fal {
namespace {

std::vector<std::size_t> functionsOfKind(const Declarations &declarations, FunctionKind kind) {
  std::vector<std::size_t> found;
  for (std::size_t index = 0; index < declarations.signatures.size(); ++index)
    if (declarations.signatures[index].kind == kind)
      found.push_back(index);
  return found;
}

void warnOfNoGoals(const Tree &tree, const Declarations &declarations, Diagnostics &diagnostics) {
  const auto action =
      std::ranges::find(declarations.signatures, FunctionKind::Action, &Signature::kind);
  const auto lengthensPlan = [](const Statement &statement) {
    return statement.section == Section::Goal || !statement.step.empty();
  };
  if (action != declarations.signatures.end() &&
      std::ranges::none_of(tree.statements, lengthensPlan))
    diagnostics.report(diag::noGoals, action->name.range);
}

void warnOfNoInitialValue(const Tree &tree, const Declarations &declarations,
                          Diagnostics &diagnostics) {
  std::unordered_set<Name> started;
  for (const Statement &statement : tree.statements)
    if (statement.head && statement.section != Section::Transition)
      started.insert(statement.head->terms.front().name);
  for (const Signature &function : declarations.signatures)
    if (function.kind == FunctionKind::Fluent && !function.defaultValue &&
        !started.contains(function.name.name))
      diagnostics.report(diag::noInitialValue, function.name.range, function.name.name)
          .note({}, "give it a default, or a value under `initially`");
}

void warnOfMissingPrimes(const Tree &tree, const Declarations &declarations,
                         Diagnostics &diagnostics) {
  const auto derives = [&](const Statement &statement, FunctionKind kind) {
    return statement.head && statement.section == Section::Always &&
           declarations[statement.head->terms.front()].kind == kind;
  };
  Graph events(declarations.signatures.size());
  for (const Statement &statement : tree.statements)
    if (derives(statement, FunctionKind::Event))
      for (const Expression *call : callsIn(statement))
        events[declarations.indexOf(*call)].push_back(
            declarations.indexOf(statement.head->terms.front()));
  const std::vector<bool> followsAction =
      reachableFrom(events, functionsOfKind(declarations, FunctionKind::Action));

  for (const Statement &statement : tree.statements) {
    if (!derives(statement, FunctionKind::Fluent))
      continue;
    const std::vector<const Expression *> calls = callsIn(statement);
    const auto cause = std::ranges::find_if(
        calls, [&](const Expression *call) { return followsAction[declarations.indexOf(*call)]; });
    if (cause != calls.end())
      diagnostics.report(diag::missingPrime, calls.front()->range, calls.front()->name)
          .note((*cause)->range, fmt::format("for an effect of `{}` on the next state, write `{}'`",
                                             (*cause)->name, calls.front()->name));
  }
}

void warnOfIdleActions(const Tree &tree, const Declarations &declarations,
                       Diagnostics &diagnostics) {
  std::vector<std::size_t> lasting = functionsOfKind(declarations, FunctionKind::Fluent);
  Graph causes(declarations.signatures.size());
  for (const Statement &statement : tree.statements) {
    // A constraint between two states can let an action decide which one follows.
    if (!statement.head && statement.section == Section::Transition)
      for (const Expression *call : callsIn(statement))
        lasting.push_back(declarations.indexOf(*call));
    if (!statement.head || statement.section == Section::Static)
      continue;
    const Expression &head = statement.head->terms.front();
    if (head.primed)
      lasting.push_back(declarations.indexOf(head));
    for (const Expression *call : callsIn(statement))
      causes[declarations.indexOf(head)].push_back(declarations.indexOf(*call));
  }
  const std::vector<bool> matters = reachableFrom(causes, std::move(lasting));
  for (std::size_t i = 0; i < matters.size(); ++i)
    if (const Signature &function = declarations.signatures[i];
        function.kind == FunctionKind::Action && !matters[i])
      diagnostics.report(diag::idleAction, function.name.range, function.name.name);
}

} // namespace

void warnOfMisusedTime(const Tree &tree, const Declarations &declarations,
                       Diagnostics &diagnostics) {
  warnOfNoGoals(tree, declarations, diagnostics);
  warnOfNoInitialValue(tree, declarations, diagnostics);
  warnOfMissingPrimes(tree, declarations, diagnostics);
  warnOfIdleActions(tree, declarations, diagnostics);
}

} // namespace al2lp::fal
