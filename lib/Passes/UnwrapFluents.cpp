// Gives each kind of compound fluent in a game's state a predicate of its own, so that later passes
// can treat each by itself:
//
//   holds'(cell(X,b)) :- holds(cell(X,b)).      becomes      holds_cell'(X,b) :- holds_cell(X,b).
//
// Atoms are only renamed, one to one. Nothing changes if a rule has a variable for a whole fluent.

#include "Analysis/Domains.h"
#include "IR/Builtins.h"
#include "IR/NameSupply.h"
#include "IR/Walk.h"
#include "Passes/Pass.h"
#include "Passes/Rewriting.h"

namespace al2lp {

bool unwrapFluents(Program &program, PassContext & /*context*/) {
  const Predicate holds{builtin::holds, 1};
  bool allKnown = !isInterface(holds, program);
  for (const Rule &rule : program.rules)
    forEachAtom(rule, [&](const Atom &atom) {
      allKnown = allKnown && !(atom.predicate() == holds && atom.arguments()[0].isVariable());
    });
  if (program.policy != ActionPolicy::OnePerRole || !allKnown)
    return false;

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
        program.timed.push_back({entry->second, fluent.arguments().size()});
      }
      atom.term = Term::symbol(entry->second, fluent.arguments());
    });
  return !predicates.empty();
}

} // namespace al2lp
