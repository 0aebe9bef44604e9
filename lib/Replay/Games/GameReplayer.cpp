#include "Gdl/Scores.h"
#include "IR/Builtins.h"
#include "IR/Substitution.h"
#include "Replay/Games/GameScript.h"
#include "Replay/Replayer.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <mutex>

namespace al2lp {
namespace {

using namespace game_script;

/// A solver keeps the states that it has ground, and reading one passes over them all. So a new one
/// takes over after this many states, or once their fluents outweigh the statics.
constexpr int statesPerSolver = 128;

/// One play of a game.
class Match {
public:
  Match(const Problem &problem, const GameScript &script) : problem(&problem), script(&script) {}

  Replay play(const Plan &plan) {
    Replay replay;
    Run &run = replay.run;
    startSolver();
    std::vector<Term> fluents = firstArguments(truths({initial, 1}, {}));
    for (const Assignments &moves : plan) {
      run.states.push_back(enter(fluents, moves));
      replay.obstacle = obstacleTo(moves, run.states.back(), run.states.size());
      if (replay.obstacle)
        return replay;
      run.steps.push_back(moves);
      fluents = firstArguments(latest(next, 1));
    }
    const State &last = run.states.emplace_back(enter(fluents, {}));
    if (last.terminal) {
      run.score = problem->scoreIn(last);
      workLeft = std::numeric_limits<std::int64_t>::max();
      run.goalMet = unrolling->solver.solve(unrolling->goal());
    }
    return replay;
  }

  std::optional<Finding> findDeadEnd(std::size_t states) {
    startSolver();
    std::vector<Term> fluents = firstArguments(truths({initial, 1}, {}));
    for (Plan played; played.size() < states;) {
      const State state = enter(fluents, {});
      if (state.terminal)
        break;
      Assignments moves;
      for (const Term role : problem->vocabulary.roles()) {
        const auto move = std::ranges::find(state.legal, role, &Assignment::subject);
        if (move == state.legal.end())
          return deadEnd(role, played);
        moves.push_back(*move);
      }
      enter(fluents, played.emplace_back(std::move(moves)));
      fluents = firstArguments(latest(next, 1));
    }
    return std::nullopt;
  }

  /// After a play has run out of budget: a script that should not.
  [[nodiscard]] GameScript betterScript() { return script->improved(*unrolling); }

private:
  void startSolver() {
    workLeft = script->staticBudget();
    unrolling.emplace(script->script(), std::vector<std::string>(), [this](std::int64_t) {
      if (--workLeft <= 0)
        throw Stopped();
    });
    unrolling->start();
    fluentsLeft = script->staticBudget() - workLeft + std::ssize(script->script().rules) / 4;
  }

  /// The grounder leaves atoms open only if it suspects a cycle through negation, and the solver
  /// then settles them.
  std::vector<Term> truths(Predicate predicate, std::optional<int> state) {
    std::vector<SolverAtom> atoms = unrolling->atoms(predicate, state);
    if (!std::ranges::all_of(atoms, &SolverAtom::fact))
      unrolling->solver.solve({}, [&](const Model &model) {
        std::erase_if(atoms, [&](const SolverAtom &atom) { return !model.isTrue(atom.literal); });
        return false;
      });
    std::vector<Term> terms(atoms.size());
    std::ranges::transform(atoms, terms.begin(), &SolverAtom::term);
    std::ranges::sort(terms);
    return terms;
  }

  std::vector<Term> latest(Name predicate, std::size_t arity) {
    return truths({predicate, arity + 1}, unrolling->states());
  }

  static std::vector<Term> firstArguments(std::vector<Term> atoms) {
    for (Term &atom : atoms)
      atom = atom.arguments().front();
    return atoms;
  }

  Assignments byRole(Name predicate) {
    Assignments assignments;
    for (const Term atom : latest(predicate, 2))
      assignments.push_back({atom.arguments()[0], atom.arguments()[1]});
    return assignments;
  }

  Assignments scoresByRole() {
    std::set<Assignment> scores;
    for (const auto &[role, spelling] : byRole(builtin::goal)) {
      const std::optional<int> value = gdl::valueOfScore(spelling);
      scores.insert({role, value ? Term::integer(*value) : spelling});
    }
    return {scores.begin(), scores.end()};
  }

  State enter(const std::vector<Term> &fluents, const Assignments &moves) {
    if (unrolling->states() == statesPerSolver || fluentsLeft < 0)
      startSolver();
    fluentsLeft -= std::ssize(fluents);
    const Term now = Term::integer(unrolling->states() + 1);
    State state;
    std::vector<Term> facts;
    for (const Term fluent : fluents) {
      state.fluents.push_back({fluent, trueValue});
      facts.push_back(Term::symbol(builtin::holds, {fluent, now}));
    }
    for (const auto &[role, move] : moves)
      facts.push_back(Term::symbol(builtin::does, {role, move, now}));
    workLeft = script->stateBudget() + (2 * std::ssize(facts));
    unrolling->addFacts(facts);
    unrolling->addState();
    state.terminal = !firstArguments(latest(endedBy, 1)).empty();
    if (state.terminal)
      state.scores = scoresByRole();
    else
      state.legal = byRole(builtin::legal);
    return state;
  }

  std::optional<Finding> obstacleTo(const Assignments &moves, const State &state,
                                    std::size_t step) {
    const Vocabulary &vocabulary = problem->vocabulary;
    const auto finding = [&](std::string_view reason) {
      return Finding{fmt::format("step {}, `{}`: {}", step, vocabulary.describe(moves), reason)};
    };
    if (state.terminal) {
      Finding over = finding("the game is already over");
      const auto rule = firstArguments(latest(endedBy, 1)).front().value();
      over.causes.push_back(
          {problem->program.rules[static_cast<std::size_t>(rule)].origin, "this rule ends it"});
      return over;
    }
    if (!std::ranges::equal(moves, vocabulary.roles(), {}, &Assignment::subject))
      return finding("each role must make one move");
    for (const Assignment &move : moves)
      if (!std::ranges::binary_search(state.legal, move)) {
        Finding illegal = finding("the move is not legal for " + vocabulary.spell(move.subject));
        illegal.causes =
            rulesThatCouldAllow(move, "this rule would allow it, but its body does not hold");
        return illegal;
      }
    return std::nullopt;
  }

  [[nodiscard]] Finding deadEnd(Term role, const Plan &played) const {
    const Vocabulary &vocabulary = problem->vocabulary;
    const Term anyMove = Term::variable(Name::builtin("Move"));
    Finding finding{fmt::format("`{}` has no legal move in state {}", vocabulary.spell(role),
                                played.size() + 1),
                    rulesThatCouldAllow({role, anyMove}, "this rule gives it no move there")};
    std::vector<std::string> steps;
    for (const Assignments &moves : played)
      steps.push_back(vocabulary.describe(moves));
    if (!steps.empty())
      finding.causes.push_back(
          {{}, fmt::format("the play up to there is `{}`", fmt::join(steps, "`, `"))});
    return finding;
  }

  [[nodiscard]] std::vector<Finding::Cause> rulesThatCouldAllow(const Assignment &move,
                                                                const std::string &remark) const {
    const Term legal = Term::symbol(builtin::legal, {move.subject, move.value});
    std::vector<Finding::Cause> causes;
    for (const Rule &rule : problem->program.rules)
      if (rule.head && unify(rule.head->term, legal) &&
          (causes.empty() || causes.back().origin != rule.origin))
        causes.push_back({rule.origin, remark});
    if (causes.empty())
      causes.push_back({{},
                        move.value.isVariable() ? "no `legal` rule is for this role"
                                                : "no `legal` rule has such a move"});
    return causes;
  }

  const Problem *problem;
  const GameScript *script;
  std::int64_t workLeft = 0;
  std::int64_t fluentsLeft = 0;
  std::optional<Unrolling> unrolling;
};

/// Plays, and starts again with a better script whenever that goes over the budget.
template <class Play> auto withinBudget(const Problem &problem, GameScript &script, Play play) {
  while (true) {
    Match match(problem, script);
    try {
      return play(match);
    } catch (const Stopped &) {
      script = match.betterScript();
    }
  }
}

class GameReplayer final : public Replayer {
public:
  explicit GameReplayer(const Problem &problem) : problem(&problem), script(problem.program) {}

  [[nodiscard]] Replay replay(const Answer &answer) const override {
    const std::scoped_lock lock(mutex);
    return withinBudget(*problem, script, [&](Match &match) { return match.play(answer.steps); });
  }

private:
  const Problem *problem;
  mutable std::mutex mutex;
  mutable GameScript script;
};

} // namespace

std::unique_ptr<Replayer> makeGameReplayer(const Problem &problem) {
  return std::make_unique<GameReplayer>(problem);
}

std::optional<Finding> findDeadEnd(const Problem &game, std::size_t states) {
  GameScript script(game.program);
  return withinBudget(game, script, [&](Match &match) { return match.findDeadEnd(states); });
}

} // namespace al2lp
