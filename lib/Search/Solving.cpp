// A referee compiles what the engines share, starts their race, and replays the best plan so far
// while it runs. Then it explains why there is no plan, or has the others that are as good listed.

#include "Search/Solving.h"

#include "Replay/Audit.h"
#include "Search/Conclusion.h"
#include "Search/NoPlan.h"
#include "Search/Race.h"

namespace al2lp {
namespace {

using engine::FoundPlan;
using engine::Quality;
using engine::Verdict;

/// Plans that may yet be beaten are replayed after this delay, and then with rests that are this
/// many times as long as the replays.
constexpr Seconds draftDelay(0.1);
constexpr int restsPerReplay = 15;
/// A replay that is nearly done when the search is stopped may finish.
constexpr Seconds replayGrace(0.04);

/// Without `--goal`, every score of a game is of interest.
Program withOpenScores(const Problem &problem) {
  Program program = problem.program;
  if (!problem.options.goal && !program.scoring.scores.empty())
    program.scoring.target.reset();
  return program;
}

engine::Query queryFor(const Program &program, const SolveOptions &options) {
  const PassOptions &passes = options.passes;
  const bool isGame = !program.scoring.roles.empty();
  const bool takesAny =
      options.plans.value_or(isGame ? PlanPromise::Any : PlanPromise::Shortest) == PlanPromise::Any;
  if (program.policy == ActionPolicy::Timeless)
    return {takesAny && options.count == 1 ? Quality::AnyPlan : Quality::Shortest};
  engine::Query query{Quality::Shortest, passes.horizon ? passes.horizon : passes.maxSteps,
                      passes.horizon};
  if (takesAny && options.count == 1)
    query.quality = Quality::AnyPlan;
  else if (!takesAny && !program.minimized.empty() && !passes.horizon &&
           (passes.maxSteps || options.plans == PlanPromise::Cheapest))
    query.quality = Quality::Cheapest;
  return query;
}

/// An engine compares the lengths itself, so it needs no program that does.
PassOptions passesFor(const Program &program, const SolveOptions &options) {
  return optionsFor(program, options.passes,
                    options.plans == PlanPromise::Cheapest ? PlanPromise::Shortest : options.plans);
}

} // namespace

class Solving::Referee {
public:
  Referee(const Problem &problem, const SolveOptions &options, SolvingEvents events, Program open)
      : problem(problem), options(options), events(std::move(events)),
        query(queryFor(open, options)), board({query, engine::targetsOf(open.scoring)}) {
    board.guard([&] {
      thread = std::jthread(
          [this, open = std::move(open)] mutable { board.guard([&] { run(std::move(open)); }); });
    });
  }

  ~Referee() { board.stop(); }
  Referee(const Referee &) = delete;
  Referee &operator=(const Referee &) = delete;

  bool waitFor(Seconds time) { return board.waitFor(time); }
  std::string progress() { return board.with(describeProgress); }

  Outcome stop(std::string_view reason) {
    Scoreboard::Standing standing = board.stop(replayGrace);
    // A thread may have failed meanwhile.
    board.waitFor({});
    return concluded(std::move(standing), problem, options, reason);
  }

  ground::Ledger account() {
    ground::Ledger ledger = hasSubject ? subject->account() : ground::Ledger();
    board.with([&](const Scoreboard::Standing &standing) { addEfforts(standing, ledger); });
    return ledger;
  }

private:
  void run(Program open) {
    try {
      subject.emplace(std::move(open), passesFor(problem.program, options), untilStopped());
      hasSubject = true;
      findBest();
      const auto [isHopeless, isOptimal] = board.with([](const Scoreboard::Standing &standing) {
        return std::pair(standing.findings.isHopeless(), standing.findings.isOptimal());
      });
      if (isHopeless)
        explain();
      else if (isOptimal && options.count != 1)
        list();
    } catch (const Stopped &) { // NOLINT(bugprone-empty-catch): the board has what is known.
    } catch (const std::bad_alloc &) {
      board.with([](auto &standing) { standing.shortfalls = {"memory ran out"}; });
    }
    board.finish();
  }

  WorkHook untilStopped() {
    return [this](std::int64_t) {
      if (!board.isRunning())
        throw Stopped();
    };
  }

  void findBest() {
    const auto scoreOf = [this](const Answer &answer) {
      return replayerFor(true).replay(answer).run.score.value();
    };
    const auto start = [this](auto &engine, auto &seat) { return engine.run(query, seat); };
    const auto onPlan = [this](std::size_t, FoundPlan plan) {
      board.add(std::move(plan));
      return board.isRaceOn();
    };
    race.emplace(lineupFor(query, *subject, problem.vocabulary, options, {.scoreOf = scoreOf}),
                 Race::Job{start, onPlan, [this](std::size_t) { return board.isRaceOn(); },
                           [this](std::size_t, Verdict verdict) { board.add(verdict); }},
                 options, board);
    race->start();
    Seconds rest = draftDelay;
    while (const std::optional<FoundPlan> draft = board.takeDraft(rest)) {
      const auto start = std::chrono::steady_clock::now();
      const Solution solution = replayed(*draft);
      board.offer(solution);
      if (board.isRaceOn() || options.count != 1)
        events.onProvisional(solution);
      rest = (std::chrono::steady_clock::now() - start) * restsPerReplay;
    }
    race->stop();
  }

  void explain() {
    const Failure failure = board.with([&](const Scoreboard::Standing &standing) {
      const engine::Bounds bounds = standing.findings.boundsOf(subject->targets().front());
      Failure known{&problem, passesFor(problem.program, options),
                    bounds.leastSteps == engine::noPlan ? Status::Unsolvable : Status::Limit};
      for (const Effort &effort : standing.efforts)
        known.work += effort.work;
      return known;
    });
    const auto tell = [&](Outcome outcome) {
      board.with([&](auto &standing) { standing.failure = std::move(outcome); });
    };
    tell(briefOutcome(failure));
    tell(explainedOutcome(failure, untilStopped()));
  }

  /// The first engine to give a plan gives them all.
  void list() {
    race.reset();
    const auto isOwner = [this](std::size_t entrant) {
      const std::size_t now = owner;
      return board.isRaceOn() && (now == nobody || now == entrant);
    };
    const auto complete = [this] {
      board.with([](auto &standing) { standing.isListComplete = true; });
      board.endRace();
    };
    const auto onPlan = [=, this](std::size_t entrant, const FoundPlan &plan) {
      std::size_t unclaimed = nobody;
      if (owner.compare_exchange_strong(unclaimed, entrant); !isOwner(entrant))
        return false;
      Solution solution = replayed(plan);
      board.with([&](auto &standing) { addClaims(solution, standing.findings, problem); });
      if (board.isRunning())
        events.onListed(solution);
      if (++listed == options.count)
        complete();
      return board.isRaceOn();
    };
    const auto onVerdict = [=, this](std::size_t entrant, Verdict verdict) {
      if (verdict != Verdict::Optimal || owner != entrant)
        throw InternalError("an engine has no plan to list, though one was found");
      complete();
    };
    const auto start = [listing = engine::Listing{query, *board.best()}](auto &engine, auto &seat) {
      return engine.list(listing, seat);
    };
    board.beginRace();
    race.emplace(lineupToList(*subject, problem.vocabulary, options),
                 Race::Job{start, onPlan, isOwner, onVerdict}, options, board);
    race->start();
    board.awaitEndOfRace();
    race->stop();
  }

  const Replayer &replayerFor(bool hasValues) {
    const std::scoped_lock lock(replayersMutex);
    std::unique_ptr<Replayer> &replayer = replayers[hasValues ? 1 : 0];
    if (!replayer)
      replayer = makeReplayer(problem, {options.passes.show, hasValues});
    return *replayer;
  }

  Solution replayed(const FoundPlan &plan) {
    const Candidate candidate{answerOf(plan, problem.vocabulary),
                              plan.merit.score ? plan.merit.score : problem.options.goal};
    auto result = audit(candidate, replayerFor(plan.values.has_value()));
    if (const auto *flaw = std::get_if<Finding>(&result))
      throw InternalError("an engine's plan fails on the unoptimised program: " + flaw->message);
    return std::get<Solution>(std::move(result));
  }

  static constexpr std::size_t nobody = std::numeric_limits<std::size_t>::max();

  const Problem &problem;
  SolveOptions options;
  SolvingEvents events;
  engine::Query query;
  Scoreboard board;
  std::optional<Subject> subject;
  std::atomic<bool> hasSubject = false;
  std::mutex replayersMutex;
  std::array<std::unique_ptr<Replayer>, 2> replayers;
  std::atomic<std::size_t> owner = nobody;
  std::size_t listed = 0;
  /// These two are last, so that threads end before what they use.
  std::optional<Race> race;
  std::jthread thread;
};

Solving::Solving(const Problem &problem, const SolveOptions &options, SolvingEvents events)
    : referee(std::make_unique<Referee>(problem, options, std::move(events),
                                        withOpenScores(problem))) {}

Solving::~Solving() = default;

bool Solving::waitFor(Seconds time) { return referee->waitFor(time); }

std::string Solving::progress() const { return referee->progress(); }

Outcome Solving::stop(std::string_view reason) { return referee->stop(reason); }

ground::Ledger Solving::account() const { return referee->account(); }

} // namespace al2lp
