// iclingo 3.0.5 wrongly finds no plan when two bodies of one head are each just the negation of a
// false atom from an earlier step. So no such negation stays alone in its body:
//
//   x' :- not p.      becomes      x' :- not p, guard.
//                                  #static. {guard}.      #goal. :- not guard.
//
// The guard holds in every plan. Only the goal says so, or the solver would simplify it away.

#include "IR/Decided.h"
#include "IR/NameSupply.h"
#include "IR/Predicates.h"
#include "Passes/Pass.h"

#include <algorithm>

namespace al2lp {

bool guardNegations(Program &program, PassContext &context) {
  if (context.options.target != Target::Iclingo || context.options.oneShotLength() ||
      program.policy == ActionPolicy::Timeless)
    return false;
  const Decided decided(program);
  const PredicateSet ofTransitions = transitionPredicates(program);
  const PredicateSet ofOwnStep = headsIn(program, {Section::Always, Section::Goal});

  const auto needsGuard = [&](const Rule &rule) {
    const auto negatesEarlierAtom = [&](const Literal &literal) {
      const auto *plain = std::get_if<AtomLiteral>(&literal);
      if (plain == nullptr || !plain->negated || plain->atom.primed)
        return false;
      const Predicate read = plain->atom.predicate();
      const PredicateSet &fresh = rule.section == Section::Transition ? ofTransitions : ofOwnStep;
      return !fresh.contains(read) && !decided.contains(read);
    };
    return rule.head && rule.section != Section::Static && rule.section != Section::Initial &&
           std::ranges::any_of(rule.body, negatesEarlierAtom);
  };
  if (std::ranges::none_of(program.rules, needsGuard))
    return false;

  const Atom guard = atom(NameSupply(program).fresh("guard"));
  for (Rule &rule : program.rules)
    if (needsGuard(rule))
      rule.body.emplace_back(positive(guard));
  const Name note("Always true. It keeps iclingo from a false proof that there is no plan.");
  program.rules.push_back({.head = guard, .choice = Choice{}, .note = note});
  program.rules.push_back({.section = Section::Goal, .body = {negative(guard)}, .note = note});
  return true;
}

} // namespace al2lp
