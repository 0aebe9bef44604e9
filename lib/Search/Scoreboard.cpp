#include "Search/Scoreboard.h"

#include <algorithm>
#include <utility>

namespace al2lp {
namespace {

bool isBetter(const Run &one, const Run &other) {
  return one.score > other.score || one.cost < other.cost;
}

} // namespace

Scoreboard::Scoreboard(std::size_t targets)
    : standing{.firstImpossible = targets, .refuted = std::vector<std::optional<int>>(targets)},
      firstClosed(targets) {}

std::optional<std::size_t> Scoreboard::nextTarget() const {
  const std::scoped_lock lock(mutex);
  if (!running || firstOpen >= firstClosed)
    return std::nullopt;
  return firstClosed == standing.refuted.size() ? firstClosed - 1 : (firstOpen + firstClosed) / 2;
}

std::optional<int> Scoreboard::refutedLength() const {
  const std::optional<std::size_t> target = nextTarget();
  const std::scoped_lock lock(mutex);
  return running && target ? standing.refuted[*target] : std::nullopt;
}

std::size_t Scoreboard::firstImpossible() const {
  const std::scoped_lock lock(mutex);
  return standing.firstImpossible;
}

void Scoreboard::refute(std::size_t target, int length) {
  const std::scoped_lock lock(mutex);
  if (running)
    standing.refuted[target] = std::max(length, standing.refuted[target].value_or(0));
}

void Scoreboard::draft(Candidate candidate) {
  const std::scoped_lock lock(mutex);
  if (!running || (leastDrafted && candidate.answer.cost >= leastDrafted))
    return;
  leastDrafted = candidate.answer.cost;
  standing.draft = std::move(candidate);
  replaysChanged.notify_all();
}

std::optional<Candidate> Scoreboard::takeDraft(Seconds rest) {
  std::unique_lock lock(mutex);
  replaysChanged.wait_for(lock, rest, [&] { return !running || isEnding; });
  replaysChanged.wait(lock, [&] { return !running || standing.draft; });
  if (!running)
    return std::nullopt;
  ++standing.replays;
  return std::exchange(standing.draft, std::nullopt);
}

void Scoreboard::beginReplay() {
  const std::scoped_lock lock(mutex);
  ++standing.replays;
}

bool Scoreboard::offer(const Solution &solution, bool winsTies) {
  std::optional<Solution> copy = solution;
  const std::scoped_lock lock(mutex);
  --standing.replays;
  replaysChanged.notify_all();
  const std::optional<Solution> &old = standing.solution;
  if (!running ||
      (old && (winsTies ? isBetter(old->run, solution.run) : !isBetter(solution.run, old->run))))
    return false;
  standing.solution.swap(copy);
  return true;
}

void Scoreboard::advanceTo(std::size_t target) {
  const std::scoped_lock lock(mutex);
  firstOpen = std::max(firstOpen.load(), target);
  if (firstOpen >= firstClosed)
    finish();
}

bool Scoreboard::giveUp(std::size_t target, bool proved) {
  const std::scoped_lock lock(mutex);
  if (!isOpen(target))
    return false;
  firstClosed = target;
  if (proved)
    standing.firstImpossible = target;
  if (target > 0 && firstOpen >= firstClosed)
    finish();
  return target == 0;
}

void Scoreboard::fail(Outcome outcome, bool final) {
  const std::scoped_lock lock(mutex);
  if (!running)
    return;
  standing.failure = std::move(outcome);
  if (final)
    finish();
}

void Scoreboard::crash(std::exception_ptr thrown) {
  const std::scoped_lock lock(mutex);
  if (!running)
    return;
  error = std::move(thrown);
  finish();
}

void Scoreboard::finish() {
  if (running.exchange(false))
    standing.finished = true;
  ended.notify_all();
  replaysChanged.notify_all();
}

bool Scoreboard::waitFor(Seconds time) {
  std::unique_lock lock(mutex);
  const bool finished = ended.wait_for(lock, time, [&] { return !running; });
  if (error)
    std::rethrow_exception(error);
  return finished;
}

Scoreboard::Standing Scoreboard::stop(Seconds grace) {
  std::unique_lock lock(mutex);
  isEnding = true;
  replaysChanged.notify_all();
  replaysChanged.wait_for(lock, grace,
                          [&] { return !running || (standing.replays == 0 && !standing.draft); });
  running = false;
  replaysChanged.notify_all();
  return std::exchange(standing, {});
}

} // namespace al2lp
