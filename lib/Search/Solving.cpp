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
/// The rest of the time is for the trial that is under way to notice.
constexpr double shareToExplainIn = 0.7;
/// A well-formed game ends by itself, so provers wait until its plays are suspiciously long.
constexpr int longPlay = 256;

} // namespace

class Solving::Crew {
public:
  Crew(const Problem &problem, const SolveOptions &options)
      : problem(&problem), options(options), strategies(portfolio(problem.program, options)),
        targets(problem), board(targets.size()) {
    for (const Strategy &strategy : strategies)
      launch([&] { race(strategy); });
    if (targets.size() > 1)
      launch([this] { climb(); });
    if (!problem.vocabulary.isTimeless()) {
      launch([this] { prove(proveByExploration, explorerPace); });
      launch([this] { prove(proveByInduction, inductionPace); });
    }
  }

  ~Crew() { board.stop(); }
  Crew(const Crew &) = delete;
  Crew &operator=(const Crew &) = delete;

  Scoreboard &scoreboard() { return board; }

  void explainWithin(Seconds time) {
    const std::optional<int> length = board.refutedLength();
    if (!length || targets.size() > 1)
      return;
    Failure failure{problem, strategies.front().passes, Status::Limit,
                    static_cast<std::size_t>(time.count() * workPerSecond)};
    failure.passes.maxSteps = length;
    failure.passes.plans = promiseFor(problem->program, failure.passes, options.plans);
    const auto deadline = std::chrono::steady_clock::now() + time * shareToExplainIn;
    launch([this, failure, deadline] {
      const auto isWanted = [&] {
        return board.isRunning() && std::chrono::steady_clock::now() < deadline;
      };
      if (std::optional<Finding> culprits = culpritsOf(failure, isWanted)) {
        culprits->message += " within " + counted(*failure.passes.maxSteps, "step");
        board.blame(std::move(*culprits));
      }
    });
  }

  Outcome stop(std::string_view reason) {
    Scoreboard::Standing standing = board.stop();
    if (standing.failure)
      return std::move(*standing.failure);
    if (standing.solutions.empty() && standing.draft)
      standing.solutions.push_back(verified(*standing.draft));
    return concluded(std::move(standing), targets, options, reason);
  }

private:
  void launch(std::function<void()> work) {
    threads.emplace_back([this, work = std::move(work)] {
      try {
        work();
      } catch (...) {
        board.crash(std::current_exception());
      }
    });
  }

  Solution verified(const Candidate &candidate) {
    std::call_once(replayerMade, [&] { replayer = makeReplayer(*problem, {options.passes.show}); });
    auto result = audit(candidate, *replayer);
    if (const auto *flaw = std::get_if<Finding>(&result))
      throw InternalError("the solver's plan fails on the unoptimised program: " + flaw->message);
    return std::get<Solution>(std::move(result));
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
      Solution solution = verified(candidate);
      if (firstUnmet)
        return board.append(std::move(solution));
      firstUnmet = solution.run.score ? targets.firstAbove(*solution.run.score) : 1;
      board.offer(std::move(solution), true);
      // Freeing a large solver takes a while, and nobody need wait for that.
      if (options.count == 1)
        board.advanceTo(*firstUnmet);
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

  void prove(Prover prover, Pace pace) {
    Pacer pacer(pace);
    std::optional<std::size_t> tried;
    while (const std::optional<std::size_t> target = board.nextTarget()) {
      const WorkHook isWanted = [&] { return board.isOpen(*target); };
      if (target == tried || (problem->vocabulary.isGame() && board.refutedLength() < longPlay)) {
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
        Solution solution = verified(candidate);
        next = targets.firstAbove(*solution.run.score);
        board.offer(std::move(solution), false);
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
  std::vector<Strategy> strategies;
  Targets targets;
  Scoreboard board;
  std::once_flag replayerMade;
  std::unique_ptr<Replayer> replayer;
  /// Last, so that the threads end before what they use.
  std::vector<std::jthread> threads;
};

Solving::Solving(const Problem &problem, const SolveOptions &options)
    : crew(std::make_unique<Crew>(problem, options)) {}

Solving::~Solving() = default;

bool Solving::waitFor(Seconds time) { return crew->scoreboard().waitFor(time); }

int Solving::length() const { return crew->scoreboard().refutedLength().value_or(-1) + 1; }

void Solving::explainWithin(Seconds time) { crew->explainWithin(time); }

Outcome Solving::stop(std::string_view reason) { return crew->stop(reason); }

} // namespace al2lp
