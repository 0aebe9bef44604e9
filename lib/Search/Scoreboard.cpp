#include "Search/Scoreboard.h"

#include <algorithm>
#include <utility>

namespace al2lp {

/// Only what comes during a race counts, so that the first answer stands.
template <class Change> void Scoreboard::update(const Change &change) {
  const std::scoped_lock lock(mutex);
  if (!racing)
    return;
  const bool hadDraft = hasDraft;
  change(standing.findings);
  racing = !standing.findings.isSettled() && !standing.costsFall;
  if (!racing || hasDraft != hadDraft)
    changed.notify_all();
}

void Scoreboard::add(engine::FoundPlan plan) {
  update([&](engine::Findings &findings) {
    if (findings.add(std::move(plan)))
      standing.isBehind = hasDraft = true;
  });
}

void Scoreboard::add(const engine::Bounds &bounds) {
  update([&](engine::Findings &findings) { findings.add(bounds); });
}

void Scoreboard::add(engine::Verdict verdict) {
  update([&](engine::Findings &findings) {
    standing.costsFall = verdict == engine::Verdict::CostsFallForEver;
    findings.add(verdict);
  });
}

void Scoreboard::add(const Effort &effort) {
  const std::scoped_lock lock(mutex);
  const auto old = std::ranges::find(standing.efforts, effort.engine, &Effort::engine);
  if (old != standing.efforts.end()) {
    old->work += effort.work;
    old->states += effort.states;
    old->seconds += effort.seconds;
  } else if (effort.work > 0) {
    standing.efforts.push_back(effort);
  }
}

void Scoreboard::noteShortfall(std::string why) {
  const std::scoped_lock lock(mutex);
  if (racing)
    standing.shortfalls.push_back(std::move(why));
}

std::optional<engine::Merit> Scoreboard::best() const {
  const std::scoped_lock lock(mutex);
  return standing.findings.bestMerit();
}

engine::Bounds Scoreboard::bounds(std::optional<int> score) const {
  const std::scoped_lock lock(mutex);
  return standing.findings.boundsOf(score);
}

void Scoreboard::beginRace() {
  const std::scoped_lock lock(mutex);
  standing.shortfalls.clear();
  racing = running.load();
}

void Scoreboard::endRace() {
  const std::scoped_lock lock(mutex);
  racing = false;
  changed.notify_all();
}

void Scoreboard::awaitEndOfRace() {
  std::unique_lock lock(mutex);
  changed.wait(lock, [&] { return !racing; });
}

std::optional<engine::FoundPlan> Scoreboard::takeDraft(Seconds rest) {
  std::unique_lock lock(mutex);
  changed.wait_for(lock, rest, [&] { return !racing; });
  changed.wait(lock, [&] { return !racing || hasDraft; });
  if (!running || !std::exchange(hasDraft, false) || standing.costsFall)
    return std::nullopt;
  return standing.findings.best();
}

void Scoreboard::offer(Solution solution) {
  std::optional<Solution> old = std::move(solution);
  const std::scoped_lock lock(mutex);
  standing.solution.swap(old);
  standing.isBehind = hasDraft;
  changed.notify_all();
}

void Scoreboard::guard(const std::function<void()> &work) {
  try {
    work();
  } catch (...) {
    const std::scoped_lock lock(mutex);
    if (running)
      error = std::current_exception();
    running = racing = false;
    changed.notify_all();
  }
}

void Scoreboard::finish() {
  const std::scoped_lock lock(mutex);
  standing.finished = running.exchange(false) && !isStopping;
  changed.notify_all();
}

bool Scoreboard::waitFor(Seconds time) {
  std::unique_lock lock(mutex);
  const bool finished = changed.wait_for(lock, time, [&] { return !running; });
  if (error)
    std::rethrow_exception(error);
  return finished;
}

Scoreboard::Standing Scoreboard::stop(Seconds grace) {
  std::unique_lock lock(mutex);
  isStopping = true;
  racing = false;
  changed.notify_all();
  changed.wait_for(lock, grace, [&] { return !running || !standing.isBehind; });
  running = false;
  // A plan may be too long to copy in a hurry.
  std::optional<Solution> solution = std::exchange(standing.solution, std::nullopt);
  Standing last = standing;
  last.solution = std::move(solution);
  return last;
}

} // namespace al2lp
