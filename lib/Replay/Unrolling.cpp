#include "Replay/Unrolling.h"

#include "Backend/RulePrinter.h"
#include "IR/Builtins.h"
#include "IR/NameSupply.h"
#include "IR/Walk.h"
#include "Passes/RequireValid.h"
#include "Solver/JoinMeter.h"

#include <fmt/format.h>

#include <map>
#include <utility>

namespace al2lp {
namespace {

bool endsIn(const Atom &atom, Term time) {
  return !atom.arguments().empty() && atom.arguments().back() == time;
}

/// The grounder takes `at(X,t) :- at(X,t-1)` for a recursion: at each step it goes over the atoms
/// of all steps, and it derives no facts through negation. So steps read a copy of the state
/// before, and the result is a part that makes this copy in a call of its own.
std::string readEarlierStateFromCopy(Compiled &compiled) {
  const Term now = compiled.context.names.spell(builtin::now);
  const Term before = Term::operation(Operator::Subtract, {now, Term::integer(1)});
  const auto at = [](Name name, std::vector<Term> arguments, Term time) {
    arguments.back() = time;
    return atom(name, arguments);
  };
  // Any other predicate may get atoms of the earlier state in this very step.
  std::map<Predicate, bool> isOfLatestState;
  for (const Rule &rule : compiled.program.rules)
    if (rule.head && rule.section != Section::Static)
      isOfLatestState.try_emplace(rule.head->predicate(), true).first->second &=
          endsIn(*rule.head, now);
  NameSupply names(compiled.program);
  std::map<Predicate, Name> copies;
  for (Rule &rule : compiled.program.rules)
    rewriteAtoms(rule, [&](Atom &read) {
      const auto arguments = read.arguments();
      if (!endsIn(read, before) || !isOfLatestState[read.predicate()])
        return;
      const auto [copy, isNew] = copies.try_emplace(read.predicate());
      if (isNew)
        copy->second = names.fresh("earlier_" + read.term.name().text());
      read = at(copy->second, {arguments.begin(), arguments.end()}, now);
    });
  std::string part = fmt::format("#program earlier({}).\n", now.name());
  std::vector<Rule> &rules = compiled.program.rules;
  for (const auto &[original, copy] : copies) {
    const std::vector<Term> variables = numberedVariables(original.arity);
    rules.push_back({.head = at(copy, variables, now),
                     .body = {positive(at(original.name, variables, before))}});
    part += printRule(rules.back(), Target::Clingo) + '\n';
  }
  requireValid(verify(compiled.program), "after the earlier state was copied");
  rules.resize(rules.size() - copies.size());
  return part;
}

} // namespace

SolverProgram::SolverProgram(Compiled compiled, Joins joins)
    : isIncremental(compiled.isIncremental()), kept(compiled.context.kept),
      maxSteps(compiled.context.lastLength()), provedBound(compiled.context.provedBound),
      askedLengths(compiled.context.askedLengths) {
  const std::string copying = isIncremental ? readEarlierStateFromCopy(compiled) : "";
  const auto now =
      isIncremental ? std::optional(compiled.context.names.spell(builtin::now)) : std::nullopt;
  rules =
      (joins == Joins::Metered ? printWithMeteredJoins(compiled.program, now) : compiled.rules()) +
      copying;
  names = std::move(compiled.context.names);
  costs = std::move(compiled.program.minimized);
}

int SolverProgram::refutedBy(int length) const {
  const auto later = askedLengths.upper_bound(length);
  return later == askedLengths.begin() ? length : *std::prev(later);
}

Unrolling::Unrolling(const SolverProgram &script, const std::vector<std::string> &arguments,
                     WorkHook onWork)
    : solver(arguments, std::move(onWork)), script(&script) {
  solver.add(script.rules);
  // The grounder takes an external of the backend for decided, and drops instances that it needs.
  if (script.isIncremental)
    solver.add("#program check(t). #external query(t). [free]");
}

std::optional<Term> Unrolling::spell(Term atom) const {
  const Term spelled = script->names.spell(Atom{atom}).term;
  return script->names.readAtom(spelled).term == atom ? std::optional(spelled) : std::nullopt;
}

void Unrolling::addFacts(std::span<const Term> facts) {
  std::vector<Term> spelled;
  for (const Term fact : facts)
    if (const auto atom = spell(fact))
      spelled.push_back(*atom);
  if (!spelled.empty())
    solver.addFacts(spelled);
}

void Unrolling::addState() {
  if (query)
    solver.release(*std::exchange(query, std::nullopt));
  solver.ground("earlier", ++stateCount);
  solver.ground("step", stateCount);
}

std::vector<SolverLiteral> Unrolling::goal() {
  if (!script->isIncremental)
    return {};
  if (!query) {
    solver.ground("check", stateCount);
    query = solver.literalOf(Term::symbol(Name("query"), {Term::integer(stateCount)}));
  }
  // Once there can be no model, nothing more is ground.
  if (!query && solver.isConflicting())
    return {};
  return {query.value()};
}

std::vector<SolverAtom> Unrolling::atoms(Predicate predicate, std::optional<int> state) {
  std::vector<SolverAtom> found = solver.atoms(script->names.spell(predicate), state);
  for (SolverAtom &atom : found)
    atom.term = script->names.readAtom(atom.term).term;
  std::erase_if(found, [&](const SolverAtom &atom) { return atom.term.name() != predicate.name; });
  return found;
}

std::optional<SolverLiteral> Unrolling::literalOf(Term atom) const {
  const auto spelled = spell(atom);
  return spelled ? solver.literalOf(*spelled) : std::nullopt;
}

std::vector<SolverAtom> Unrolling::costAtoms() {
  std::vector<SolverAtom> found;
  for (const Predicate cost : script->costs)
    std::ranges::copy(solver.atoms(cost), std::back_inserter(found));
  return found;
}

} // namespace al2lp
