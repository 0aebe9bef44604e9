#pragma once

#include "Engine/Findings.h"
#include "Plan/Plan.h"

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <functional>
#include <mutex>

namespace al2lp {

using Seconds = std::chrono::duration<double>;

/// What one engine has done.
struct Effort {
  std::string engine;
  std::int64_t work = 0;
  std::int64_t states = 0;
  double seconds = 0;
};

/// What the threads of one `solve` know together.
class Scoreboard {
public:
  struct Standing {
    engine::Findings findings;
    /// The best plan that has been replayed or, of several that are listed, the first.
    std::optional<Solution> solution = {};
    /// Whether that is not the best plan yet.
    bool isBehind = false;
    std::vector<Effort> efforts = {};
    /// Why engines have ended without an answer.
    std::vector<std::string> shortfalls = {};
    bool costsFall = false;
    bool isListComplete = false;
    /// The outcome, once it is known that there is no plan.
    std::optional<Outcome> failure = {};
    bool finished = false;
  };

  explicit Scoreboard(engine::Findings findings) : standing{std::move(findings)} {}

  /// These two are cheap enough for a work hook. A race is on until the query is settled.
  [[nodiscard]] bool isRunning() const { return running; }
  [[nodiscard]] bool isRaceOn() const { return racing; }
  void beginRace();
  void endRace();
  void awaitEndOfRace();

  void add(engine::FoundPlan plan);
  void add(const engine::Bounds &bounds);
  void add(engine::Verdict verdict);
  void add(const Effort &effort);
  void noteShortfall(std::string why);
  [[nodiscard]] std::optional<engine::Merit> best() const;
  [[nodiscard]] engine::Bounds bounds(std::optional<int> score) const;

  /// Calls a function on the standing, which nothing else changes meanwhile.
  template <class Use> auto with(const Use &use) {
    const std::scoped_lock lock(mutex);
    return use(standing);
  }

  /// Waits for a best plan that is not replayed, and for `rest` to pass unless the race is ending.
  /// There is none once it has ended. The caller must replay it and then `offer` it.
  std::optional<engine::FoundPlan> takeDraft(Seconds rest);
  void offer(Solution solution);

  /// Does some work, and ends all other if that throws.
  void guard(const std::function<void()> &work);
  void finish();
  /// Returns whether the work has finished, and throws what a guarded part of it has thrown.
  bool waitFor(Seconds time);
  /// Ends the work, and hands over what is known. The best plan gets `grace` to be replayed.
  Standing stop(Seconds grace = {});

private:
  template <class Change> void update(const Change &change);

  mutable std::mutex mutex;
  std::condition_variable changed;
  Standing standing;
  std::exception_ptr error;
  bool hasDraft = false;
  bool isStopping = false;
  std::atomic<bool> running = true;
  std::atomic<bool> racing = true;
};

} // namespace al2lp
