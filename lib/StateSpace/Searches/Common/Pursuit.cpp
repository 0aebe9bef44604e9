#include "StateSpace/Searches/Common/Pursuit.h"

#include "StateSpace/Memory.h"
#include "StateSpace/Searches/Common/Shortening.h"

#include <algorithm>
#include <set>

namespace al2lp::statespace {
namespace {

using engine::Quality;
using engine::Verdict;

constexpr ground::Limit goalDistances{"work of following the variables of a goal", 20'000'000};
/// A plan that meets the aim gets this much, however quickly it was found.
constexpr std::int64_t leastWorkToShorten = 15'000'000;
/// Beyond that, shortening takes one part for so many that the search took.
constexpr std::int64_t searchPerShortening = 3;

} // namespace

Pursuit::Pursuit(const SearchContext &context) : context(context) {
  const std::optional<int> top = context.space.topScore();
  std::set<std::optional<int>> possible{top};
  if (top) {
    withScores = context.space.task();
    work += 100 * static_cast<std::int64_t>(withScores->circuit.size());
    for (const ground::Score &score : withScores->objective.scores)
      possible.insert(std::min(score.value, *top));
  }
  scores.assign(possible.begin(), possible.end());
}

Aim Pursuit::aim() {
  if (!withScores)
    return {task().objective.goal};
  Aim aim{goalWithScore(*withScores, *scores.back())};
  const Signal ends = std::exchange(withScores->objective.goal, ground::always);
  for (std::size_t lower = 1; lower + 1 < scores.size(); ++lower)
    aim.lowerScores.push_back(goalWithScore(*withScores, *scores[lower]));
  withScores->objective.goal = ends;
  return aim;
}

void Pursuit::lowerAim(bool wasCutShort) {
  scores.pop_back();
  isBounded = isBounded || wasCutShort;
}

void Pursuit::exhaust(bool wasCutShort) {
  scores.clear();
  isBounded = isBounded || wasCutShort;
}

std::optional<Verdict> Pursuit::verdict() const {
  const std::optional<engine::Merit> best = context.supervisor.best();
  if (!scores.empty() && (!best || best->score < scores.back()))
    return std::nullopt;
  return best && context.query.quality != Quality::AnyPlan ? Verdict::GaveUp
                                                           : context.exhausted(isBounded);
}

std::vector<Arrival> Pursuit::meet(States states,
                                   const std::function<std::vector<Word>(std::size_t)> &pathTo) {
  std::vector<Arrival> arrivals = context.space.arrivalsIn(states, work);
  if (arrivals.empty())
    return arrivals;
  const Arrival &top = *std::ranges::max_element(arrivals, {}, &Arrival::score);
  if (const auto best = context.supervisor.best(); !best || top.score > best->score)
    report(pathTo(top.lane), top.score);
  return arrivals;
}

void Pursuit::meetStart() {
  const States start = context.space.packing().initial();
  meet(start, [&](std::size_t) { return std::vector(start.begin(), start.end()); });
}

void Pursuit::report(std::vector<Word> path, std::optional<int> score) {
  std::int64_t budget = std::exchange(workSinceReport, 0) / searchPerShortening;
  if (score >= scores.back())
    budget += leastWorkToShorten;
  const Signal goal = score ? goalWithScore(*withScores, *score) : task().objective.goal;
  try {
    shorten(path, {context, task(), goal, score}, budget);
  } catch (const OutOfMemory &) { // NOLINT(bugprone-empty-catch): the plan is as short as it gets.
  } catch (...) {
    // That time has run out must not lose the plan.
    context.supervisor.report(context.space.planThrough(path));
    throw;
  }
  context.supervisor.report(context.space.planThrough(path));
}

void Pursuit::spend(std::int64_t states) {
  workSinceReport += work;
  context.supervisor.spend(std::exchange(work, 0), states);
}

void Pursuit::analyse(const ground::Limit &limit,
                      const std::function<void(ground::Budget &)> &analysis) {
  ground::Ledger ledger;
  ledger.onWork = [&](std::int64_t done) {
    work += done;
    spend();
  };
  ground::Budget budget(limit, ledger);
  analysis(budget);
}

GoalCount Pursuit::goalCount() {
  std::optional<GoalCount> count;
  analyse(goalDistances, [&](ground::Budget &budget) {
    const Aim target = aim();
    count.emplace(task(), context.space.packing(), target, budget);
  });
  return std::move(*count);
}

} // namespace al2lp::statespace
