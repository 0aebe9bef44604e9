// Moves each rule that depends on time out of the static section, to a fixpoint:
//
//   #static.  open :- holds(cell(X,b)).      becomes      #always.  open :- holds(cell(X,b)).
//
// Lowering calls a rule static until it is shown not to be, so this fixes what a rule means.

#include "IR/Predicates.h"
#include "IR/Walk.h"
#include "Passes/Pass.h"

namespace al2lp {

bool propagateTime(Program &program, PassContext & /*context*/) {
  if (program.stage != Stage::Lowered)
    return false;
  const PredicateSet timed = timedPredicates(program);
  for (Rule &rule : program.rules)
    forEachAtom(rule, [&](const Atom &atom) {
      if (rule.section == Section::Static && timed.contains(atom.predicate()))
        rule.section = Section::Always;
    });
  program.stage = Stage::Sectioned;
  return true;
}

} // namespace al2lp
