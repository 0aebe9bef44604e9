// Gives each kind of compound fluent in a game's state a predicate of its own, so that later passes
// can treat each by itself:
//
//   holds'(cell(X,b)) :- holds(cell(X,b)).      becomes      holds_cell'(X,b) :- holds_cell(X,b).
//
// Atoms are only renamed, one to one. A head with a variable for the whole fluent gets a copy for
// each kind, and where a body has such a variable nothing changes.

#include "Analysis/Domains.h"
#include "Analysis/Interface.h"
#include "IR/Builtins.h"
#include "IR/NameSupply.h"
#include "IR/Substitution.h"
#include "IR/Walk.h"
#include "Passes/Pass.h"

#include <algorithm>
#include <set>

namespace al2lp {
namespace {

bool isAnyFluent(const Atom &atom) {
  return atom.predicate() == Predicate{builtin::holds, 1} && atom.arguments()[0].isVariable();
}

void copyForEachKind(Program &program) {
  std::vector<Rule> general;
  std::ranges::copy_if(program.rules, std::back_inserter(general),
                       [](const Rule &rule) { return rule.head && isAnyFluent(*rule.head); });
  if (general.empty())
    return;
  const Domains domains(program, Domains::Heads::All);
  std::set<Term> kinds;
  for (const Rule &rule : program.rules)
    forEachReadAtom(rule, [&](const Atom &read) {
      if (read.term.name() == builtin::holds && !read.arguments()[0].arguments().empty())
        kinds.insert(shapeOf(read.arguments()[0]));
    });
  for (const Rule &rule : general) {
    const Term fluent = rule.head->arguments()[0];
    const auto position = domains.tightestPosition(rule, fluent);
    for (const Term kind : kinds) {
      if (position && !domains.at(*position).admits(kind))
        continue;
      NameSupply names = variableNames(rule);
      std::vector<Term> parts;
      while (parts.size() < kind.arguments().size())
        parts.push_back(Term::variable(names.fresh("X")));
      substitute(program.rules.emplace_back(rule), {{fluent, kind.withArguments(parts)}});
    }
  }
}

} // namespace

bool unwrapFluents(Program &program, PassContext &context) {
  const Predicate holds{builtin::holds, 1};
  bool allKnown = !Interface(program).contains(holds);
  for (const Rule &rule : program.rules)
    forEachReadAtom(rule, [&](const Atom &read) { allKnown = allKnown && !isAnyFluent(read); });
  if (program.policy != ActionPolicy::OnePerRole || !allKnown)
    return false;

  copyForEachKind(program);
  NameSupply names(program);
  std::unordered_map<Term, Name> predicates;
  for (Rule &rule : program.rules)
    rewriteAtoms(rule, [&](Atom &atom) {
      if (atom.predicate() != holds || atom.arguments()[0].arguments().empty())
        return;
      const Term fluent = atom.arguments()[0];
      const auto [entry, isNew] = predicates.try_emplace(shapeOf(fluent));
      if (isNew) {
        entry->second = names.fresh("holds_" + fluent.name().text());
        context.sourceNames.emplace(entry->second, fluent.name());
        program.timed.push_back({entry->second, fluent.arguments().size()});
      }
      atom.term = Term::symbol(entry->second, fluent.arguments());
    });
  return !predicates.empty();
}

} // namespace al2lp
