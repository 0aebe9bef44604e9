#pragma once

#include "Driver/Compile.h"
#include "Solver/Solver.h"

#include <set>

namespace al2lp {

/// A compiled program as libclingo takes it.
struct SolverProgram {
  /// Metered joins are slower, but a work hook hears of them and can end them.
  enum class Joins : std::uint8_t { Plain, Metered };

  explicit SolverProgram(Compiled compiled, Joins joins = Joins::Plain);

  /// The length up to which there is no plan, if the solver has found none up to `length`.
  [[nodiscard]] int refutedBy(int length) const;

  std::string rules;
  NameTable names;
  /// As they are spelled.
  std::vector<Predicate> costs;
  bool isIncremental;
  PlanPromise kept;
  /// The bound that was asked for, or a lower one that the optimiser has proved no plan to exceed.
  std::optional<int> maxSteps;
  /// Proved: if there is a plan, there is one of at most this many steps.
  std::optional<int> provedBound;
  /// The lengths at which the goal is asked for, if it is not at all of them.
  std::set<int> askedLengths;
};

/// A script in a solver, ground one state at a time. Its atoms are in the author's names.
class Unrolling {
public:
  explicit Unrolling(const SolverProgram &script, const std::vector<std::string> &arguments = {},
                     WorkHook onWork = {});

  void addFacts(std::span<const Term> facts);
  /// Grounds the static part, which comes before any state.
  void start() { solver.ground("base"); }
  void addState();
  [[nodiscard]] int states() const { return stateCount; }
  /// The assumptions under which the latest state is the last and meets the goal. A program that
  /// is not incremental needs none.
  std::vector<SolverLiteral> goal();

  /// `predicate` is as time made it; with `state`, only the atoms of that state.
  [[nodiscard]] std::vector<SolverAtom> atoms(Predicate predicate, std::optional<int> state = {});
  [[nodiscard]] std::optional<SolverLiteral> literalOf(Term atom) const;

  /// The atoms that cost something, in all that is ground so far.
  [[nodiscard]] std::vector<SolverAtom> costAtoms();

  Solver solver;

private:
  /// Nothing if the spelling is taken: the program then has no such atom.
  [[nodiscard]] std::optional<Term> spell(Term atom) const;

  const SolverProgram *script;
  int stateCount = 0;
  std::optional<SolverLiteral> query;
};

} // namespace al2lp
