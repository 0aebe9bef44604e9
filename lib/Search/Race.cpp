#include "Search/Race.h"

#include "Support/Resources.h"

#include <algorithm>
#include <utility>

namespace al2lp {

using engine::Verdict;

/// What one entrant sees of the race.
class Race::Seat final : public engine::Supervisor {
public:
  Seat(Race &race, std::size_t number) : race(race), number(number), entrant(race.lineup[number]) {}
  Seat(const Seat &) = delete;
  Seat &operator=(const Seat &) = delete;
  ~Seat() override { account(); }

  void spend(std::int64_t moreWork, std::int64_t moreStates) override {
    states += moreStates;
    work += moreWork;
    if (work >= millisecondOfWork)
      takeTurn();
  }

  void takeTurn() {
    if (!race.turns.spend(number, account() * entrant.handicap) || !race.job.isWanted(number))
      throw Stopped();
    // What is not reserved belongs to the solvers. The side that holds more gives way.
    const std::int64_t resident = residentMemory();
    if (resident > race.memoryForEngines && (held > 0) == (2 * race.reserved > resident))
      throw std::bad_alloc();
  }

  bool reserve(std::int64_t bytes) override {
    if (bytes > 0 && !fits(bytes)) {
      returnFreeMemory();
      if (!fits(bytes))
        return false;
    }
    held += bytes;
    race.reserved += bytes;
    return true;
  }

  void report(engine::FoundPlan plan) override {
    account();
    if (!race.job.onPlan(number, std::move(plan)))
      throw Stopped();
  }
  void report(engine::Bounds proved) override { race.board.add(proved); }
  [[nodiscard]] std::optional<engine::Merit> best() const override { return race.board.best(); }
  [[nodiscard]] engine::Bounds bounds(std::optional<int> score) const override {
    return race.board.bounds(score);
  }

  /// Runs an engine, and says why it fell short if it did.
  std::optional<std::string> run(engine::Engine &engine) {
    try {
      const Verdict verdict = race.job.start(engine, *this);
      if (verdict == Verdict::GaveUp)
        return "has nothing more to try";
      if (verdict != Verdict::OutOfMemory) {
        account();
        race.job.onVerdict(number, verdict);
        return std::nullopt;
      }
    } catch (const engine::Refusal &refusal) {
      return std::string("cannot take this program: ") + refusal.what();
    } catch (const std::bad_alloc &) { // NOLINT(bugprone-empty-catch): as for the verdict.
    }
    returnFreeMemory();
    return "reached the memory limit";
  }

private:
  /// Returns the work since the last call.
  std::int64_t account() {
    const double now = secondsOfThread();
    race.board.add({entrant.name, work, std::exchange(states, 0), now - std::exchange(time, now)});
    return std::exchange(work, 0);
  }

  [[nodiscard]] bool fits(std::int64_t bytes) const {
    return std::max(residentMemory(), race.reserved.load()) + bytes <= race.memoryForEngines;
  }

  Race &race;
  std::size_t number;
  const Entrant &entrant;
  std::int64_t work = 0;
  std::int64_t states = 0;
  double time = 0;
  std::int64_t held = 0;
};

Race::Race(Lineup entrants, Job job, const SolveOptions &options, Scoreboard &board)
    : lineup(std::move(entrants)), job(std::move(job)), board(board),
      memoryForEngines(options.memoryLimit - (options.memoryLimit / 8)), turns(options.threads),
      contenders(std::ranges::count(lineup, false, &Entrant::isAide)) {
  for (const Entrant &entrant : lineup)
    turns.add(entrant.delay);
}

void Race::start() {
  for (std::size_t entrant = 0; entrant < lineup.size(); ++entrant)
    threads.emplace_back([this, entrant] {
      board.guard([&] { compete(entrant); });
      turns.leave(entrant);
    });
  turns.start();
}

void Race::compete(std::size_t number) {
  const Entrant &entrant = lineup[number];
  try {
    Seat seat(*this, number);
    if (!turns.spend(number, 0) || !job.isWanted(number))
      throw Stopped();
    std::optional<std::string> shortfall = seat.run(*entrant.engine);
    if (shortfall && entrant.standIn)
      shortfall = seat.run(*entrant.standIn);
    if (shortfall && !entrant.isAide)
      board.noteShortfall("the " + entrant.name + ' ' + *shortfall);
  } catch (const Stopped &) { // NOLINT(bugprone-empty-catch): its work is no longer wanted.
  }
  if (!entrant.isAide && --contenders == 0)
    board.endRace();
}

} // namespace al2lp
