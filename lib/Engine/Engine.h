#pragma once

#include "IR/Term.h"

#include <optional>

/// An engine looks for the plans of one task, which it never changes. It works within a budget that
/// its supervisor may end at any time, and tells the supervisor what it finds and proves. Several
/// may work on one query, and learn of each other's plans that way.
namespace al2lp::engine {

enum class Quality : std::uint8_t {
  /// Costs play no part.
  AnyPlan,
  /// The fewest steps and, among those plans, the least cost.
  Shortest,
  /// The least cost, whatever the length.
  Cheapest,
};

/// In a task that has scores and no target, a higher score comes before `quality`.
struct Query {
  Quality quality = Quality::Shortest;
  /// Longer plans do not count.
  std::optional<int> maxSteps = {};
};

/// What a plan is judged by.
struct Merit {
  int steps = 0;
  /// Only in a task with costs.
  std::optional<std::int64_t> cost = {};
  /// Only in a task with scores.
  std::optional<int> score = {};
};

struct FoundPlan {
  /// The `does` atoms of each step.
  std::vector<std::vector<Term>> steps;
  Merit merit;
};

/// What is proved of every plan that the query counts. With scores, the first two speak of the
/// plays that have the highest score not yet ruled out.
struct Bounds {
  std::optional<int> leastSteps = {};
  std::optional<std::int64_t> leastCost = {};
};

/// Why an engine has ended.
enum class Verdict : std::uint8_t {
  /// Proved: no plan beats the supervisor's best.
  Optimal,
  /// Proved: there is no plan of any length.
  NoPlan,
  /// Proved: there is none within `maxSteps`.
  NoPlanWithinSteps,
  /// Proved: for each plan there is a cheaper one.
  CostsFallForEver,
  OutOfMemory,
  /// It has nothing more to try, and proves nothing by that.
  GaveUp,
};

class Supervisor {
public:
  virtual ~Supervisor() = default;

  /// Counts work that is done, in units of about a nanosecond, and the states that it has reached.
  /// An engine calls it every few milliseconds at least. It returns when the engine has its turn
  /// again, or throws `Stopped`.
  virtual void spend(std::int64_t work, std::int64_t states = 0) = 0;
  /// Asks for more memory or, with a negative number, gives some back. Returns whether it may be
  /// had.
  virtual bool reserve(std::int64_t bytes) = 0;

  /// The plan need not be better than the best so far.
  virtual void report(FoundPlan plan) = 0;
  virtual void report(Bounds bounds) = 0;
  /// The best plan that any engine has reported.
  [[nodiscard]] virtual std::optional<Merit> best() const = 0;
};

class Engine {
public:
  virtual ~Engine() = default;
  virtual Verdict run(const Query &query, Supervisor &supervisor) = 0;
};

} // namespace al2lp::engine
