// gringo 3 fixes the order of each join in the first step, by how many atoms each predicate has by
// then. It takes an empty one for the cheapest, so it would go through every combination of a
// rule's timed atoms, of all steps, before it looked at a table or at the step. So each timed
// predicate that is joined gets some atoms beforehand:
//
//   at(Y,t) :- road(X,Y), at(X,t-1).      gains      #static. at(1..64,-1) :- never.
//
// No rule reads the state -1. The atoms are false too, unless the grounder must decide them.

#include "IR/Arithmetic.h"
#include "IR/Decided.h"
#include "IR/NameSupply.h"
#include "IR/Predicates.h"
#include "IR/Queries.h"
#include "IR/Walk.h"
#include "Passes/Pass.h"

#include <algorithm>

namespace al2lp {
namespace {

/// Enough to put an atom with an unbound variable behind a padded table of any size.
constexpr int seedCount = 64;

/// The grounder may calculate with a seed before it tests the step, and dies if it divides by 0.
bool dividesByVariable(const Rule &rule) {
  bool divides = false;
  forEachTerm(rule, [&](Term whole) {
    forEachSubterm(whole, [&](Term term) {
      divides |= term.isOperation() &&
                 (term.op() == Operator::Divide || term.op() == Operator::Modulo) &&
                 !term.arguments().back().isGround();
    });
  });
  return divides;
}

std::set<Predicate> predicatesToSeed(const Program &program) {
  const PredicateSet stepped = headsIn(program, {Section::Always, Section::Goal});
  std::set<Predicate> joined;
  // The costs of all states are added up.
  PredicateSet barred(program.minimized.begin(), program.minimized.end());
  for (const Rule &rule : program.rules) {
    if (rule.isFact())
      continue;
    const bool divides = dividesByVariable(rule);
    forEachReadAtom(rule, [&](const Atom &read) {
      if (divides)
        barred.insert(read.predicate());
      else if (stepped.contains(read.predicate()))
        joined.insert(read.predicate());
    });
  }
  std::erase_if(joined, [&](Predicate predicate) { return barred.contains(predicate); });
  return joined;
}

Atom seedsOf(Predicate predicate) {
  std::vector<Term> arguments(predicate.arity, integer(1));
  arguments.back() = integer(-1);
  const int first = predicate.arity == 1 ? -seedCount : 1;
  arguments.front() =
      Term::operation(Operator::Interval, {integer(first), integer(first + seedCount - 1)});
  return atom(predicate.name, arguments);
}

} // namespace

bool seedPredicates(Program &program, PassContext &context) {
  if (context.options.target != Target::Iclingo || program.stage != Stage::Stamped)
    return false;
  const std::set<Predicate> seeded = predicatesToSeed(program);
  if (seeded.empty())
    return false;
  const Decided decided(program);
  const Atom never = atom(NameSupply(program).fresh("never"));
  const Name note("Atoms of no state. gringo 3 orders joins badly while a predicate is empty.");
  program.rules.push_back({.head = never, .choice = Choice{}, .note = note});
  program.rules.push_back({.body = {positive(never)}, .note = note});
  for (const Predicate predicate : seeded)
    if (!decided.contains(predicate))
      program.rules.push_back(
          {.head = seedsOf(predicate), .body = {positive(never)}, .note = note});
    else if (std::ranges::count(program.shown, predicate) == 0)
      program.rules.push_back({.head = seedsOf(predicate), .note = note});
  return true;
}

} // namespace al2lp
