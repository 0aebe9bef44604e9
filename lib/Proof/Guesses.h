#pragma once

#include "Proof/OpenSystem.h"

#include <set>
#include <unordered_set>

/// Invariants of an open system, which make induction stronger. Each is guessed from one initial
/// state: that an atom keeps its truth, or that a function never has some value more often. With
/// both, a stone in a corner stays there and is missing elsewhere.
namespace al2lp::open_system {

/// Adds the rules that test guesses about the `watched` predicates. A predicate's `relaxed` rules
/// must be there.
void addGuesses(Program &expanded, const std::set<Predicate> &watched);

/// Those guesses that prove each other by induction over one step.
class Invariants {
public:
  Invariants(const Script &script, const WorkHook &onWork);

  /// Grounds the static part of the same script.
  void start(Unrolling &unrolling) const;
  /// The assumptions under which the invariants hold in each state so far.
  [[nodiscard]] std::vector<SolverLiteral> assumptionsIn(Unrolling &unrolling) const;

private:
  [[nodiscard]] std::vector<SolverLiteral> literalsOf(const std::vector<SolverAtom> &guesses) const;
  void dropWhileFound(Unrolling &unrolling, std::span<const SolverLiteral> given, Name each,
                      Name any);

  std::vector<Term> sampleFacts;
  std::unordered_set<Term> dropped;
};

} // namespace al2lp::open_system
