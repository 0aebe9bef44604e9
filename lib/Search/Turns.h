#pragma once

#include <condition_variable>
#include <cstdint>
#include <deque>
#include <mutex>

namespace al2lp {

/// Lets only so many threads run at a time: those that have done the least work. Work is counted
/// and not measured, so with one at a time the turns fall the same way on any machine.
class Turns {
public:
  explicit Turns(std::size_t places) : freePlaces(places) {}

  /// Adds a runner that counts as having done `delay` already. Runners are numbered from 0.
  void add(std::int64_t delay);
  void start();

  /// Adds to a runner's work, and waits until it has its turn. Returns false once all is over.
  bool spend(std::size_t runner, std::int64_t work);
  void leave(std::size_t runner);
  /// Ends all waiting.
  void close();

private:
  enum class State : std::uint8_t { Waiting, Running, Gone };
  struct Runner {
    explicit Runner(std::int64_t done) : done(done) {}

    std::int64_t done;
    State state = State::Waiting;
    std::condition_variable woken;
  };

  Runner *nextInLine();
  void fillPlaces();

  std::mutex mutex;
  std::deque<Runner> runners;
  std::size_t freePlaces;
  bool isClosed = false;
};

} // namespace al2lp
