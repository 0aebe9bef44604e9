#pragma once

#include "Search/Lineup.h"
#include "Search/Scoreboard.h"
#include "Search/Turns.h"

#include <thread>

namespace al2lp {

/// Engines at work on one job, each in a thread of its own, with turns and memory to share.
class Race {
public:
  struct Job {
    std::function<engine::Verdict(engine::Engine &, engine::Supervisor &)> start;
    /// These two hear from an entrant, and return whether it is to go on.
    std::function<bool(std::size_t, engine::FoundPlan)> onPlan;
    std::function<bool(std::size_t)> isWanted;
    std::function<void(std::size_t, engine::Verdict)> onVerdict;
  };

  /// The board hears of bounds and effort, and that the race is over once only aides are left.
  Race(Lineup entrants, Job job, const SolveOptions &options, Scoreboard &board);
  /// Waits for the threads.
  ~Race() { stop(); }
  Race(const Race &) = delete;
  Race &operator=(const Race &) = delete;

  void start();
  /// Each engine ends when it next tells of its work.
  void stop() { turns.close(); }

private:
  class Seat;

  void compete(std::size_t number);

  Lineup lineup;
  Job job;
  Scoreboard &board;
  /// Engines give way a little before the process reaches its limit.
  std::int64_t memoryForEngines;
  Turns turns;
  std::atomic<std::ptrdiff_t> contenders;
  std::atomic<std::int64_t> reserved = 0;
  /// Last, so that the threads end before what they use.
  std::vector<std::jthread> threads;
};

} // namespace al2lp
