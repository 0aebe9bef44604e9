// Racers search for the hardest open target. Beside them, and held to a small share of the time,
// provers try to show that it is out of reach, and in a game a climber finds ever better plays to
// fall back on. With one racer, neither changes which plan is found.

#include "Search/Solving.h"

#include "Proof/Prover.h"
#include "Search/Conclusion.h"
#include "Search/NoPlan.h"

#include <algorithm>
#include <thread>

namespace al2lp {
namespace {

constexpr Pace explorerPace{.delay = Seconds(0.1), .advance = Seconds(0.05), .share = 1.0 / 32};
constexpr Pace inductionPace{.delay = Seconds(0.15), .advance = Seconds(0.2), .share = 1.0 / 32};
constexpr Pace climberPace{.delay = Seconds(0.5), .advance = Seconds(0.1), .share = 1.0 / 8};
/// Plans whose cost may yet be beaten are replayed after this delay, and then with rests that are
/// this many times as long as the replays.
constexpr Seconds draftDelay(0.1);
constexpr int restsPerReplay = 7;
/// A replay that is nearly done when the search is stopped may finish.
constexpr Seconds replayGrace(0.04);
/// A well-formed game ends by itself, so provers wait until its plays are suspiciously long.
constexpr int longPlay = 256;

} // namespace

class Solving::Crew {
public:
  Crew(const Problem &problem, const SolveOptions &options, SolvingEvents events)
      : problem(&problem), options(options), events(std::move(events)),
        strategies(portfolio(problem.program, options)), targets(problem), board(targets.size()) {
    for (const Strategy &strategy : strategies)
      launch([&] { race(strategy); });
    if (targets.size() > 1)
      launch([this] { climb(); });
    if (!problem.program.minimized.empty())
      launch([this] { replayDrafts(); });
    if (problem.vocabulary.isGame())
      launch([this] { prove(proveByDomains, explorerPace, std::nullopt); });
    if (!problem.vocabulary.isTimeless()) {
      const auto after = problem.vocabulary.isGame() ? std::optional(longPlay) : std::nullopt;
      launch([this, after] { prove(proveByExploration, explorerPace, after); });
      launch([this, after] { prove(proveByInduction, inductionPace, after); });
    }
  }

  ~Crew() { board.stop(); }
  Crew(const Crew &) = delete;
  Crew &operator=(const Crew &) = delete;

  Scoreboard &scoreboard() { return board; }

  Outcome stop(std::string_view reason) {
    Scoreboard::Standing standing = board.stop(replayGrace);
    // A thread may have failed meanwhile.
    board.waitFor({});
    if (standing.failure)
      return std::move(*standing.failure);
    return concluded(std::move(standing), *problem, targets, options, reason);
  }

private:
  /// To throw from the constructor would be to wait for the threads that have started.
  void launch(std::function<void()> work) {
    guarded([&] { threads.emplace_back([this, work = std::move(work)] { guarded(work); }); });
  }

  void guarded(const std::function<void()> &work) {
    try {
      work();
    } catch (...) {
      board.crash(std::current_exception());
    }
  }

  Solution verified(const Candidate &candidate) {
    std::call_once(replayerMade, [&] { replayer = makeReplayer(*problem, {options.passes.show}); });
    auto result = audit(candidate, *replayer);
    if (const auto *flaw = std::get_if<Finding>(&result))
      throw InternalError("the solver's plan fails on the unoptimised program: " + flaw->message);
    return std::get<Solution>(std::move(result));
  }

  /// A stop cannot wait for a replay, so the cheapest plan so far is replayed beforehand.
  void replayDrafts() {
    Seconds rest = draftDelay;
    while (const std::optional<Candidate> draft = board.takeDraft(rest)) {
      const auto start = std::chrono::steady_clock::now();
      if (const Solution solution = verified(*draft); board.offer(solution, false))
        events.onProvisional(solution);
      rest = (std::chrono::steady_clock::now() - start) * restsPerReplay;
    }
  }

  void race(const Strategy &strategy) {
    while (const std::optional<std::size_t> target = board.nextTarget())
      try {
        pursue(*target, strategy);
      } catch (const Stopped &) { // NOLINT(bugprone-empty-catch): another thread has settled it.
      }
  }

  void pursue(std::size_t target, Strategy strategy) {
    // Several plays are worth listing only at the best score.
    const bool isFinal = options.count == 1 || target == board.hardestOpen();
    strategy.count = isFinal ? options.count : 1;
    std::size_t work = 0;
    std::optional<std::size_t> firstUnmet;
    const auto onFound = [&](Candidate candidate) {
      candidate.target = targets[target];
      const bool isFirst = !firstUnmet;
      if (isFirst)
        board.beginReplay();
      Solution solution = verified(candidate);
      const std::optional<int> score = solution.run.score;
      bool isKept = false;
      if (isFirst) {
        firstUnmet = score ? targets.firstAbove(*score) : 1;
        isKept = board.offer(solution, true);
      }
      // Freeing a large solver takes a while, and nobody need wait for that.
      if (options.count == 1)
        board.advanceTo(*firstUnmet);
      if (!board.isRunning())
        return;
      if (strategy.count != 1) {
        solution.best =
            score ? isBestScore(*score, targets, board.firstImpossible()) : solution.best;
        events.onListed(solution);
      } else if (isKept) {
        events.onProvisional(solution);
      }
    };
    const auto onWork = [&] {
      ++work;
      return board.isOpen(target);
    };
    const SearchEnd end =
        search(targets.programFor(target), problem->vocabulary, strategy,
               {onWork, [&](int length) { board.refute(target, length); },
                [&](Candidate better) { board.draft(std::move(better)); }, onFound});
    if (end == SearchEnd::Found)
      board.advanceTo(firstUnmet.value() - (isFinal ? 0 : 1));
    else
      giveUp(target, end == SearchEnd::Impossible ? Status::Unsolvable : Status::Limit, work);
  }

  void giveUp(std::size_t target, Status status, std::size_t work) {
    if (!board.giveUp(target, status == Status::Unsolvable))
      return;
    const Failure failure{problem, strategies.front().passes, status, work};
    board.fail(briefOutcome(failure), false);
    board.fail(explainedOutcome(failure, [&] { return board.isRunning(); }), true);
  }

  /// It waits until the lengths up to `after` are refuted.
  void prove(Prover prover, Pace pace, std::optional<int> after) {
    Pacer pacer(pace);
    std::optional<std::size_t> tried;
    while (const std::optional<std::size_t> target = board.nextTarget()) {
      const WorkHook isWanted = [&] { return board.isOpen(*target); };
      if (target == tried || board.refutedLength() < after) {
        std::this_thread::sleep_for(pace.delay);
        continue;
      }
      tried = target;
      if (pacer.rest(isWanted) &&
          prover(targets.programFor(*target), pacer.hook(isWanted)) == Proof::NoPlan)
        giveUp(*target, Status::Unsolvable, 0);
    }
  }

  void climb() {
    Pacer pacer(climberPace);
    Strategy strategy = strategies.front();
    strategy.count = 1;
    // The analyses of -O2 cannot be paced, and would take the time that low scores need.
    strategy.passes.level = std::min(strategy.passes.level, 1);
    for (std::size_t target = 0; target + 1 < targets.size();) {
      const WorkHook isWanted = [&] { return board.isOpen(target); };
      std::size_t next = targets.size();
      const auto onFound = [&](Candidate candidate) {
        candidate.target = targets[target];
        board.beginReplay();
        const Solution solution = verified(candidate);
        next = targets.firstAbove(*solution.run.score);
        if (board.offer(solution, false))
          events.onProvisional(solution);
        if (strategies.size() > 1)
          board.advanceTo(next);
      };
      try {
        if (!pacer.rest(isWanted))
          return;
        search(targets.programFor(target), problem->vocabulary, strategy,
               {.onWork = pacer.hook(isWanted), .onFound = onFound});
      } catch (const Stopped &) {
        return;
      }
      target = next;
    }
  }

  const Problem *problem;
  SolveOptions options;
  SolvingEvents events;
  std::vector<Strategy> strategies;
  Targets targets;
  Scoreboard board;
  std::once_flag replayerMade;
  std::unique_ptr<Replayer> replayer;
  /// Last, so that the threads end before what they use.
  std::vector<std::jthread> threads;
};

Solving::Solving(const Problem &problem, const SolveOptions &options, SolvingEvents events)
    : crew(std::make_unique<Crew>(problem, options, std::move(events))) {}

Solving::~Solving() = default;

bool Solving::waitFor(Seconds time) { return crew->scoreboard().waitFor(time); }

int Solving::length() const { return crew->scoreboard().refutedLength().value_or(-1) + 1; }

Outcome Solving::stop(std::string_view reason) { return crew->stop(reason); }

} // namespace al2lp
