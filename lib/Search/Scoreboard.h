#pragma once

#include "Replay/Audit.h"
#include "Search/Pacer.h"

#include <atomic>
#include <condition_variable>
#include <mutex>

namespace al2lp {

/// What the threads of one `solve` know together.
///
/// A target is open until a plan meets it or a harder one, or until it or an easier one is given
/// up.
class Scoreboard {
public:
  struct Standing {
    /// The best so far or, of several that are listed, the first.
    std::optional<Solution> solution = {};
    /// The latest plan whose cost may yet be beaten, until its replay begins.
    std::optional<Candidate> draft = {};
    /// How many plans are being replayed.
    int replays = 0;
    /// The targets from this one on are proved out of reach.
    std::size_t firstImpossible = 0;
    /// For each target, the length up to which it is known to have no plan.
    std::vector<std::optional<int>> refuted = {};
    /// The outcome, once it is known that there is no plan.
    std::optional<Outcome> failure = {};
    bool finished = false;
  };

  explicit Scoreboard(std::size_t targets);

  /// These two are cheap enough for a work hook.
  [[nodiscard]] bool isRunning() const { return running; }
  [[nodiscard]] bool isOpen(std::size_t target) const {
    return running && target >= firstOpen && target < firstClosed;
  }
  /// The hardest target at first, and after that the middle of those that are open.
  [[nodiscard]] std::optional<std::size_t> nextTarget() const;
  [[nodiscard]] std::size_t hardestOpen() const { return firstClosed - 1; }
  [[nodiscard]] std::optional<int> refutedLength() const;
  [[nodiscard]] std::size_t firstImpossible() const;

  void refute(std::size_t target, int length);
  void draft(Candidate candidate);
  /// Waits for a draft, and for `rest` to pass unless the search is ending. The caller must replay
  /// it and then `offer` it.
  std::optional<Candidate> takeDraft(Seconds rest);
  /// The caller must `offer` the plan once it is replayed.
  void beginReplay();
  /// Replaces the solution so far, if it is better or if it `winsTies` and is no worse. Returns
  /// whether it has.
  bool offer(const Solution &solution, bool winsTies);
  /// The targets before `target` need no more work.
  void advanceTo(std::size_t target);
  /// Returns whether that has closed the last target, with none met. The caller must then `fail`.
  bool giveUp(std::size_t target, bool proved);
  void fail(Outcome outcome, bool final);
  void crash(std::exception_ptr thrown);

  /// Returns whether the threads have finished, and throws what one of them has thrown.
  bool waitFor(Seconds time);
  /// Ends the work, and hands over what is known. Plans that are found get `grace` to be replayed.
  Standing stop(Seconds grace = {});

private:
  void finish();

  mutable std::mutex mutex;
  std::condition_variable ended;
  /// A draft has come, or a replay or the work has ended.
  std::condition_variable replaysChanged;
  Standing standing;
  std::exception_ptr error;
  std::optional<std::int64_t> leastDrafted;
  bool isEnding = false;
  std::atomic<bool> running = true;
  std::atomic<std::size_t> firstOpen = 0;
  std::atomic<std::size_t> firstClosed;
};

} // namespace al2lp
