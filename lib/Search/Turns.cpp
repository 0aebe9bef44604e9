#include "Search/Turns.h"

#include "Solver/Work.h"

namespace al2lp {
namespace {

/// A change of turn empties the caches, so a runner may get this far ahead.
std::int64_t leadOver(std::int64_t done) { return (5 * millisecondOfWork) + (done / 32); }

} // namespace

void Turns::add(std::int64_t delay) { runners.emplace_back(delay); }

void Turns::start() {
  const std::scoped_lock lock(mutex);
  fillPlaces();
}

bool Turns::spend(std::size_t runner, std::int64_t work) {
  std::unique_lock lock(mutex);
  Runner &self = runners[runner];
  self.done += work;
  if (const Runner *next = nextInLine(); next != nullptr && self.state == State::Running &&
                                         self.done > next->done + leadOver(next->done)) {
    self.state = State::Waiting;
    ++freePlaces;
    fillPlaces();
  }
  self.woken.wait(lock, [&] { return isClosed || self.state == State::Running; });
  return !isClosed;
}

void Turns::leave(std::size_t runner) {
  const std::scoped_lock lock(mutex);
  freePlaces += runners[runner].state == State::Running ? 1 : 0;
  runners[runner].state = State::Gone;
  fillPlaces();
}

void Turns::close() {
  const std::scoped_lock lock(mutex);
  isClosed = true;
  for (Runner &runner : runners)
    runner.woken.notify_one();
}

Turns::Runner *Turns::nextInLine() {
  Runner *next = nullptr;
  for (Runner &runner : runners)
    if (runner.state == State::Waiting && (next == nullptr || runner.done < next->done))
      next = &runner;
  return next;
}

void Turns::fillPlaces() {
  for (Runner *next = nullptr; freePlaces > 0 && (next = nextInLine()) != nullptr; --freePlaces) {
    next->state = State::Running;
    next->woken.notify_one();
  }
}

} // namespace al2lp
