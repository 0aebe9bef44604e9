#include "Proof/Guesses.h"

namespace al2lp::open_system {
namespace {

// X is an atom of the program, G a guess, and K the guess about the count of X and its like.
const Name holds = Name::builtin("holdsNow");    // holds(X)
const Name inSample = Name::builtin("inSample"); // inSample(X)
const Name known = Name::builtin("known");       // known(X)
const Name counts = Name::builtin("counts");     // counts(K, X)
const Name guess = Name::builtin("guess");       // guess(G)
/// `broken(G)`: the state is not as guessed.
const Name broken = Name::builtin("broken");
const Name anyBroken = Name::builtin("anyBroken");
/// `risked(G)`: the step to the state could break it. For a count that is any gain, which is far
/// easier to refute than a total.
const Name risked = Name::builtin("risked");
const Name anyRisked = Name::builtin("anyRisked");

/// Derives `result(K)` where `more` has more atoms of a kind than `less` has.
void addComparison(Program &program, Section section, const Atom &more, const Atom &less,
                   const Atom &result) {
  const Term item = more.arguments().front();
  const Term kind = result.arguments().front();
  const Term weight = Term::variable("W");
  const Name difference = Name::builtin(result.term.name().text() + "By");
  const Literal isCounted = positive(atom(counts, {kind, item}));
  const auto add = [&](int sign, const Atom &with, const Atom &without) {
    program.rules.push_back({section,
                             atom(difference, {kind, item, Term::integer(sign)}),
                             {isCounted, positive(with), negative(without)}});
  };
  add(1, more, less);
  add(-1, less, more);
  program.rules.push_back(
      {section,
       result,
       {positive(atom(guess, {kind})), Aggregate{.atom = atom(difference, {kind, item, weight}),
                                                 .weight = weight,
                                                 .lower = Term::integer(1)}}});
}

void addTests(Program &program) {
  const Term item = Term::variable("X");
  const Term kind = Term::variable("K");
  const Atom now = atom(holds, {item});
  const Atom sampled = atom(inSample, {item});
  const Atom guessed = atom(guess, {item});
  const Atom isBroken = atom(broken, {item});
  const Atom isRisked = atom(risked, {item});
  const Literal isKnown = positive(atom(known, {item}));
  program.rules.insert(
      program.rules.end(),
      {{Section::Static, guessed, {isKnown}, Choice{}},
       {Section::Static, atom(guess, {kind}), {positive(atom(counts, {kind, item}))}, Choice{}},
       {Section::Always, isBroken, {positive(guessed), positive(now), negative(sampled)}},
       {Section::Always, isBroken, {positive(guessed), negative(now), positive(sampled)}},
       {Section::Always, atom(anyBroken), {positive(isBroken)}},
       {Section::Transition, isRisked.prime(), {isKnown, positive(isBroken.prime())}},
       {Section::Always, atom(anyRisked), {positive(isRisked)}}});
  addComparison(program, Section::Always, now, sampled, atom(broken, {kind}));
  addComparison(program, Section::Transition, now.prime(), now, atom(risked, {kind}).prime());
}

/// Takes the first arguments of the atoms that are true in a model, if there is one.
template <class Take>
bool takeFromModel(Unrolling &unrolling, std::span<const SolverLiteral> assumptions,
                   const std::vector<SolverAtom> &atoms, Take take) {
  return unrolling.solver.solve(assumptions, [&](const Model &model) {
    for (const SolverAtom &atom : atoms)
      if (model.isTrue(atom.literal))
        take(atom.term.arguments().front());
    return false;
  });
}

} // namespace

void addGuesses(Program &expanded, const std::set<Predicate> &watched) {
  expanded.timed.push_back({holds, 1});
  for (const Predicate predicate : watched) {
    const Atom any = mostGeneral(predicate);
    const Literal mayHold = positive(relaxed(any));
    expanded.rules.push_back({Section::Always, atom(holds, {any.term}), {positive(any)}});
    expanded.rules.push_back({Section::Static, atom(known, {any.term}), {mayHold}});
    if (predicate.arity < 2)
      continue;
    const Term kind = Term::symbol(counts, {Term::symbol(predicate.name), any.arguments().back()});
    expanded.rules.push_back({Section::Static, atom(counts, {kind, any.term}), {mayHold}});
  }
  addTests(expanded);
}

Invariants::Invariants(const Script &script, const WorkHook &onWork) {
  Unrolling sampler(script, {}, onWork);
  sampler.start();
  sampler.addState();
  takeFromModel(sampler, {{flagIn(sampler, fromStart)}}, sampler.atoms({holds, 2}),
                [&](Term item) { sampleFacts.push_back(Term::symbol(inSample, {item})); });

  // This makes the solver break many guesses at a time.
  Unrolling unrolling(script, {"--sign-def=pos"}, onWork);
  start(unrolling);
  const SolverLiteral initial = flagIn(unrolling, fromStart);
  const SolverLiteral loops = -flagIn(unrolling, direct);
  unrolling.addState();
  dropWhileFound(unrolling, {{initial, loops}}, broken, anyBroken);
  std::vector<SolverLiteral> given{-initial, loops};
  if (const auto brokenBefore = inState(unrolling, anyBroken, 1))
    given.push_back(-*brokenBefore);
  unrolling.addState();
  dropWhileFound(unrolling, given, risked, anyRisked);
}

void Invariants::start(Unrolling &unrolling) const {
  unrolling.addFacts(sampleFacts);
  unrolling.start();
}

std::vector<SolverLiteral> Invariants::literalsOf(const std::vector<SolverAtom> &guesses) const {
  std::vector<SolverLiteral> literals;
  literals.reserve(guesses.size());
  for (const SolverAtom &atom : guesses)
    literals.push_back(dropped.contains(atom.term.arguments()[0]) ? -atom.literal : atom.literal);
  return literals;
}

std::vector<SolverLiteral> Invariants::assumptionsIn(Unrolling &unrolling) const {
  std::vector<SolverLiteral> assumptions = literalsOf(unrolling.atoms({guess, 1}));
  for (int state = 1; state <= unrolling.states(); ++state)
    if (const auto isBroken = inState(unrolling, anyBroken, state))
      assumptions.push_back(-*isBroken);
  return assumptions;
}

void Invariants::dropWhileFound(Unrolling &unrolling, std::span<const SolverLiteral> given,
                                Name each, Name any) {
  const std::vector<SolverAtom> guesses = unrolling.atoms({guess, 1});
  const std::vector<SolverAtom> faults = unrolling.atoms({each, 2}, unrolling.states());
  while (const auto fault = inState(unrolling, any, unrolling.states())) {
    std::vector<SolverLiteral> assumptions = literalsOf(guesses);
    assumptions.insert(assumptions.end(), given.begin(), given.end());
    assumptions.push_back(*fault);
    if (!takeFromModel(unrolling, assumptions, faults, [&](Term item) { dropped.insert(item); }))
      return;
  }
}

} // namespace al2lp::open_system
