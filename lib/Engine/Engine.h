#pragma once

#include "IR/Term.h"

#include <limits>
#include <optional>
#include <stdexcept>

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
  /// Only plans of exactly this many steps count. It is then `maxSteps` too.
  std::optional<int> horizon = {};
};

/// What a plan is judged by.
struct Merit {
  int steps = 0;
  /// Only in a task with costs.
  std::optional<std::int64_t> cost = {};
  /// Only in a task with scores.
  std::optional<int> score = {};
};

/// Asks for all plans that equal the best answer to a query. Where plans of several lengths do, it
/// asks for the shortest of them.
struct Listing {
  Query query;
  Merit best;
};

struct FoundPlan {
  /// The `does` atoms of each step.
  std::vector<std::vector<Term>> steps;
  Merit merit;
  /// The shown values of functions, if the engine knows them.
  std::optional<std::vector<Term>> values = {};
};

/// The least number of steps where there is no plan of any length.
inline constexpr int noPlan = std::numeric_limits<int>::max();

/// What is proved of every plan that the query counts.
struct Bounds {
  std::optional<int> leastSteps = {};
  std::optional<std::int64_t> leastCost = {};
  /// A plan that beats the best so far need have no more steps than this.
  std::optional<int> enoughSteps = {};
  /// In a task with scores, they speak of the plays that score at least this: by default, the most.
  std::optional<int> score = {};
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

  /// The plan need not be better than the best so far. If it answers the query, the work ends.
  virtual void report(FoundPlan plan) = 0;
  virtual void report(Bounds bounds) = 0;
  /// The best plan that any engine has reported.
  [[nodiscard]] virtual std::optional<Merit> best() const = 0;
  /// What the engines have proved between them, of the plays that score at least `score`.
  [[nodiscard]] virtual Bounds bounds(std::optional<int> score) const { return {.score = score}; }
};

/// What an engine throws if it cannot take a task. It says why.
class Refusal : public std::runtime_error {
  using std::runtime_error::runtime_error;
};

class Engine {
public:
  virtual ~Engine() = default;
  virtual Verdict run(const Query &query, Supervisor &supervisor) = 0;
  /// Reports each plan of a listing once. It ends in `Optimal` if it has reported all.
  virtual Verdict list(const Listing & /*listing*/, Supervisor & /*supervisor*/) {
    return Verdict::GaveUp;
  }
};

} // namespace al2lp::engine
