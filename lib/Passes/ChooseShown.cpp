// Decides what an answer shows, and adds the rules that gather it:
//
//   #function static queen(line) : line.      gains      value(queen(X),V) :- queen(X,V).
//
// No rule reads the new atoms, so the solutions stay the same.

#include "IR/Builtins.h"
#include "IR/Predicates.h"
#include "IR/Queries.h"
#include "Passes/Common/FunctionParts.h"
#include "Passes/Pass.h"

#include <algorithm>

namespace al2lp {
namespace {

/// The predicates with a rule that does more than list values over sorts.
PredicateSet computedPredicates(const Program &program) {
  PredicateSet sorts =
      headsWhere(program, [](const Rule &rule) { return rule.head->arguments().size() == 1; });
  for (const Rule &rule : program.rules)
    if (rule.head && !rule.isFact())
      sorts.erase(rule.head->predicate());
  for (const Function &function : program.functions)
    sorts.erase(function.predicate());

  const auto isSortGuard = [&](const Literal &literal) {
    const Atom *read = positiveAtom(literal);
    return read != nullptr && sorts.contains(read->predicate());
  };
  return headsWhere(program, [&](const Rule &rule) {
    return rule.choice ||
           (!rule.isFact() && program.policy == ActionPolicy::Timeless && calculates(rule)) ||
           !std::ranges::all_of(rule.body, isSortGuard);
  });
}

std::vector<Function> functionsToShow(const Program &program, Shown show) {
  const auto where = [&](auto wanted) {
    std::vector<Function> found;
    std::ranges::copy_if(program.functions, std::back_inserter(found), [&](const Function &f) {
      return f.kind != FunctionKind::Action && wanted(f);
    });
    return found;
  };
  if (show == Shown::All)
    return where([](const Function &) { return true; });
  if (std::ranges::any_of(program.functions, &Function::shown))
    return where([](const Function &function) { return function.shown; });

  const PredicateSet computed = computedPredicates(program);
  std::vector<Function> results = where([&](const Function &function) {
    return function.kind == FunctionKind::Static && computed.contains(function.predicate());
  });
  if (results.empty() && program.policy == ActionPolicy::Timeless)
    return where([](const Function &) { return true; });
  return results;
}

void showOnce(Program &program, Predicate predicate) {
  if (std::ranges::count(program.shown, predicate) == 0)
    program.shown.push_back(predicate);
}

/// Without declared functions, the relations themselves are all there is to see.
void showRelations(Program &program) {
  PredicateSet seen(program.shown.begin(), program.shown.end());
  for (const Rule &rule : program.rules)
    if (rule.head && rule.section != Section::Goal && seen.insert(rule.head->predicate()).second)
      program.shown.push_back(rule.head->predicate());
}

} // namespace

bool chooseShown(Program &program, PassContext &context) {
  const Shown show = context.options.show;
  if (show == Shown::All && program.policy == ActionPolicy::OnePerRole) {
    showRelations(program);
    return true;
  }
  const std::vector<Function> functions = functionsToShow(program, show);
  for (const Function &function : functions) {
    const FunctionParts parts(function);
    const Atom shown = atom(parts.section == Section::Static ? builtin::value : builtin::valueAt,
                            {parts.at(function.name).term, parts.value});
    const std::vector<Literal> body{positive(parts.at(function.name, parts.value))};
    program.rules.push_back(parts.rule("Show {}.", parts.section, shown,
                                       show == Shown::All ? body : parts.notDefault(body)));
    showOnce(program, shown.predicate());
  }
  return !functions.empty();
}

} // namespace al2lp
