#include "Proof/Prover.h"

#include "Analysis/Domains.h"
#include "Proof/Guesses.h"

#include <algorithm>
#include <deque>
#include <unordered_set>

namespace al2lp {
namespace {

using namespace open_system;

/// Grounds two states, and asks for the second under each value of the first.
class Exploration {
public:
  Exploration(const Script &script, const WorkHook &onWork)
      : unrolling(script, {"--project=project"}, onWork), onWork(&onWork) {}

  Proof run() {
    unrolling.start();
    const SolverLiteral start = flagIn(unrolling, fromStart);
    const SolverLiteral loops = -flagIn(unrolling, direct);
    unrolling.addState();
    const std::vector<SolverAtom> remembered = unrolling.atoms({memory, 2}, 1);
    watchLatestState(remembered);
    discover({{start, loops}});
    const std::vector<std::optional<SolverLiteral>> first = watched;

    unrolling.addState();
    watchLatestState(remembered);
    for (; !goalSeen && !frontier.empty(); frontier.pop_front()) {
      std::vector<SolverLiteral> assumptions{-start, loops};
      for (std::size_t i = 0; i < first.size(); ++i)
        assumptions.push_back((*frontier.front())[i] ? *first[i] : -*first[i]);
      discover(assumptions);
    }
    return goalSeen ? Proof::GoalSeen : Proof::NoPlan;
  }

private:
  /// The first state is free, so it has each atom that a later one can have.
  void watchLatestState(const std::vector<SolverAtom> &remembered) {
    const Term now = Term::integer(unrolling.states());
    watched.clear();
    for (const SolverAtom &atom : remembered)
      watched.push_back(unrolling.literalOf(Term::symbol(memory, {atom.term.arguments()[0], now})));
    ends = inState(unrolling, planEnds, unrolling.states());
    std::vector<SolverLiteral> projected;
    for (const std::optional<SolverLiteral> literal : watched)
      if (literal)
        projected.push_back(*literal);
    if (ends)
      projected.push_back(*ends);
    unrolling.solver.project(projected);
  }

  void discover(std::span<const SolverLiteral> assumptions) {
    // A call that propagation alone decides is work too.
    if (!(*onWork)())
      throw Stopped();
    unrolling.solver.solve(assumptions, [&](const Model &model) {
      std::vector<bool> state;
      state.reserve(watched.size());
      for (const std::optional<SolverLiteral> literal : watched)
        state.push_back(literal && model.isTrue(*literal));
      if (const auto [entry, isNew] = seen.insert(std::move(state)); isNew)
        frontier.push_back(&*entry);
      goalSeen = ends && model.isTrue(*ends);
      return !goalSeen;
    });
  }

  Unrolling unrolling;
  const WorkHook *onWork;
  std::vector<std::optional<SolverLiteral>> watched;
  std::optional<SolverLiteral> ends;
  std::unordered_set<std::vector<bool>> seen;
  std::deque<const std::vector<bool> *> frontier;
  bool goalSeen = false;
};

/// The shortest run to the goal, if there were one, would have no loop and no earlier goal. With k
/// states ground, it is not one of k states, nor longer if no run from the start is that long, nor
/// longer if no k states can be its end.
Proof induce(const Script &script, const WorkHook &onWork) {
  const Invariants invariants(script, onWork);
  Unrolling unrolling(script, {}, onWork);
  invariants.start(unrolling);
  const SolverLiteral start = flagIn(unrolling, fromStart);
  const SolverLiteral noLoop = flagIn(unrolling, direct);
  const auto hasRun = [&](std::initializer_list<SolverLiteral> conditions) {
    std::vector<SolverLiteral> assumptions = invariants.assumptionsIn(unrolling);
    assumptions.push_back(noLoop);
    assumptions.insert(assumptions.end(), conditions);
    return unrolling.solver.solve(assumptions);
  };
  while (true) {
    unrolling.addState();
    const std::optional<SolverLiteral> goal = inState(unrolling, goalHolds, unrolling.states());
    if (goal && hasRun({start, *goal}))
      return Proof::GoalSeen;
    if (!goal || !hasRun({-start, *goal}) || !hasRun({start}))
      return Proof::NoPlan;
  }
}

template <class Method> Proof attempt(const Program &lowered, Guesses guesses, Method method) {
  try {
    const std::optional<Script> script = scriptFor(lowered, guesses);
    return script ? method(*script) : Proof::Unknown;
  } catch (const Stopped &) {
    return Proof::Unknown;
  }
}

} // namespace

Proof proveByDomains(const Program &lowered, const WorkHook & /*onWork*/) {
  Compiled compiled{lowered, {}};
  runNamedPasses(compiled, {"propagate-time", "expand-functions", "expand-actions"});
  const Domains domains(compiled.program, Domains::Heads::Applicable);
  const auto alwaysHolds = [&](const Literal &literal) {
    const auto *plain = std::get_if<AtomLiteral>(&literal);
    return plain != nullptr && plain->negated && !domains.canHold(plain->atom);
  };
  const auto isAlwaysBroken = [&](const Rule &rule) {
    return rule.section == Section::Goal && rule.isConstraint() &&
           std::ranges::all_of(rule.body, alwaysHolds);
  };
  return std::ranges::any_of(compiled.program.rules, isAlwaysBroken) ? Proof::NoPlan
                                                                     : Proof::Unknown;
}

Proof proveByExploration(const Program &lowered, const WorkHook &onWork) {
  return attempt(lowered, Guesses::Without,
                 [&](const Script &script) { return Exploration(script, onWork).run(); });
}

Proof proveByInduction(const Program &lowered, const WorkHook &onWork) {
  return attempt(lowered, Guesses::With,
                 [&](const Script &script) { return induce(script, onWork); });
}

} // namespace al2lp
