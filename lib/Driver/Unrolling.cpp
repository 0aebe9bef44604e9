#include "Driver/Unrolling.h"

#include <utility>

namespace al2lp {

Script::Script(Compiled compiled)
    : rules(compiled.rules()), names(std::move(compiled.context.names)),
      isIncremental(compiled.isIncremental()), kept(compiled.context.kept) {}

void runNamedPasses(Compiled &compiled, std::initializer_list<std::string_view> names) {
  std::vector<Pass> passes;
  for (const std::string_view name : names)
    passes.push_back(*findPass(name));
  runPasses(passes, compiled.program, compiled.context);
}

Unrolling::Unrolling(const Script &script, const std::vector<std::string> &arguments,
                     WorkHook onWork)
    : solver(arguments, std::move(onWork)), script(&script) {
  solver.add(script.rules);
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
  solver.ground("step", ++stateCount);
}

std::vector<SolverLiteral> Unrolling::goal() {
  if (!script->isIncremental)
    return {};
  if (!query) {
    query = solver.addExternal(Term::symbol(Name("query"), {Term::integer(stateCount)}));
    solver.ground("check", stateCount);
  }
  return {*query};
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

} // namespace al2lp
