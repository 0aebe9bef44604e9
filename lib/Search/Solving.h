#pragma once

#include "Search/Portfolio.h"

#include <chrono>
#include <memory>

namespace al2lp {

/// A search for plans, which runs in threads of its own from the moment it is made. Each plan in
/// its outcome has been replayed on the unoptimised program.
class Solving {
public:
  /// `problem` must outlive it.
  Solving(const Problem &problem, const SolveOptions &options);
  /// Waits for the threads. One that is compiling, or in a long join of the grounder, is slow to
  /// notice, so a caller in a hurry ends the process instead.
  ~Solving();
  Solving(const Solving &) = delete;
  Solving &operator=(const Solving &) = delete;

  /// Returns whether the search has ended.
  bool waitFor(std::chrono::duration<double> time);
  /// The length of the plans that it is looking for.
  [[nodiscard]] int length() const;
  /// Looks, beside the search, for what is to blame that there is no plan so far. It is for a
  /// caller that will stop the search once `time` has passed.
  void explainWithin(std::chrono::duration<double> time);

  /// Ends the search. If it has not ended by itself, `reason` says why it does now.
  Outcome stop(std::string_view reason);

private:
  class Crew;
  std::unique_ptr<Crew> crew;
};

} // namespace al2lp
