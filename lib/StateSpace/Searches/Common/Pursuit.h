#pragma once

#include "StateSpace/Heuristics/GoalCount.h"
#include "StateSpace/Searches/Search.h"

namespace al2lp::statespace {

/// What the searches for any plan share: the score that they aim at, the shortening and reporting
/// of what they find, and what they may claim when they end.
///
/// They only look for a first plan or a higher score. Under another quality than `AnyPlan` they
/// give up once there is neither to find, and leave the best plan as a bound for the others.
class Pursuit {
public:
  explicit Pursuit(const SearchContext &context);

  /// The search space's task, with gates for the aim.
  [[nodiscard]] const Task &task() const { return withScores ? *withScores : context.space.task(); }
  /// At first it is the highest score that the task has.
  [[nodiscard]] Aim aim();
  /// Notes a proof that no plan meets the aim, and takes the next score if there is one.
  void lowerAim(bool wasCutShort);
  /// Notes that every plan has passed through `meet`.
  void exhaust(bool wasCutShort);
  /// There is one once the aim is met, or nothing is left to aim at.
  [[nodiscard]] std::optional<engine::Verdict> verdict() const;

  /// Reports the best of a batch of states, if a plan may end there that beats all so far.
  /// `pathTo` gives the states up to the one in a lane. Returns all in which a plan may end.
  std::vector<Arrival> meet(States states,
                            const std::function<std::vector<Word>(std::size_t)> &pathTo);
  /// The same for the initial state.
  void meetStart();

  /// Spends `work`, which the search adds to as it goes.
  void spend(std::int64_t states = 0);
  std::int64_t work = 0;

  /// Runs an analysis within a limit, and spends what it takes.
  void analyse(const ground::Limit &limit, const std::function<void(ground::Budget &)> &analysis);
  GoalCount goalCount();

private:
  void report(std::vector<Word> path, std::optional<int> score);

  SearchContext context;
  std::optional<Task> withScores;
  /// The scores that are not ruled out, in ascending order. A task with none has one that is empty.
  std::vector<std::optional<int>> scores;
  bool isBounded = false;
  std::int64_t workSinceReport = 0;
};

} // namespace al2lp::statespace
