#include "Search/Scoreboard.h"

#include <algorithm>
#include <utility>

namespace al2lp {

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

void Scoreboard::refute(std::size_t target, int length) {
  const std::scoped_lock lock(mutex);
  if (running)
    standing.refuted[target] = std::max(length, standing.refuted[target].value_or(0));
}

void Scoreboard::draft(Candidate candidate) {
  const std::scoped_lock lock(mutex);
  if (running && (!standing.draft || candidate.answer.cost < standing.draft->answer.cost))
    standing.draft = std::move(candidate);
}

void Scoreboard::offer(Solution solution, bool winsTies) {
  const std::scoped_lock lock(mutex);
  std::vector<Solution> &solutions = standing.solutions;
  if (!running || (!solutions.empty() && (winsTies ? solution.run.score < solutions[0].run.score
                                                   : solution.run.score <= solutions[0].run.score)))
    return;
  solutions.clear();
  solutions.push_back(std::move(solution));
}

void Scoreboard::append(Solution solution) {
  const std::scoped_lock lock(mutex);
  if (running)
    standing.solutions.push_back(std::move(solution));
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

void Scoreboard::blame(Finding culprits) {
  const std::scoped_lock lock(mutex);
  standing.culprits = std::move(culprits);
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
}

bool Scoreboard::waitFor(Seconds time) {
  std::unique_lock lock(mutex);
  const bool finished = ended.wait_for(lock, time, [&] { return !running; });
  if (error)
    std::rethrow_exception(error);
  return finished;
}

Scoreboard::Standing Scoreboard::stop() {
  const std::scoped_lock lock(mutex);
  running = false;
  return std::exchange(standing, {});
}

} // namespace al2lp
