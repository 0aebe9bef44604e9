#pragma once

#include "Replay/Problem.h"
#include "Search/SolveOptions.h"

#include <chrono>
#include <memory>

namespace al2lp {

/// What a search tells its caller on the way, from its own threads.
struct SolvingEvents {
  /// The next of several plans that were asked for, with its final claims. The search waits for
  /// the call and keeps only the first plan, so a list may have any length.
  std::function<void(const Solution &)> onListed;
  /// The best plan so far, while the search goes on for a better one.
  std::function<void(const Solution &)> onProvisional;
};

/// A search for plans, which runs in threads of its own from the moment it is made. Each plan in
/// its outcome has been replayed on the unoptimised program.
class Solving {
public:
  /// `problem` must outlive it.
  Solving(const Problem &problem, const SolveOptions &options, SolvingEvents events);
  /// Waits for the threads. One that is compiling, or in a long join of the grounder, is slow to
  /// notice, so a caller in a hurry ends the process instead.
  ~Solving();
  Solving(const Solving &) = delete;
  Solving &operator=(const Solving &) = delete;

  /// Returns whether the search has ended.
  bool waitFor(std::chrono::duration<double> time);
  /// How far it has got, in a few words.
  [[nodiscard]] std::string progress() const;
  /// What the analyses and the engines have done so far.
  [[nodiscard]] ground::Ledger account() const;

  /// Ends the search, and waits for no thread. If it has not ended by itself, `reason` says why it
  /// does now. The outcome has one plan at most. It may throw `CostsFallForEver`.
  Outcome stop(std::string_view reason);

private:
  class Referee;
  std::unique_ptr<Referee> referee;
};

} // namespace al2lp
