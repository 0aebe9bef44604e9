#include "StateSpace/StateSpaceEngine.h"

#include "StateSpace/Memory.h"
#include "StateSpace/Searches/Enumeration.h"
#include "StateSpace/Searches/Search.h"

#include <algorithm>
#include <list>
#include <map>

namespace al2lp::statespace {

SearchMaker makeAStar;
SearchMaker makeBeam;
SearchMaker makeBellmanFord;
SearchMaker makeBestFirstWidth;
SearchMaker makeBidirectional;
SearchMaker makeBreadthFirst;
SearchMaker makeLazyGreedy;
SearchMaker makeUniformCost;

namespace {

using engine::Verdict;

constexpr std::int64_t millisecond = 1'000'000;

struct Entry {
  std::string_view name;
  SearchMaker *make;
  /// It is made only once the others have done this much, as most tasks are over by then.
  std::int64_t delay = 0;
  /// It is the favourite until there is a plan, if any plan will do.
  bool isLikeliest = false;
};

constexpr Entry entries[] = {
    {"breadth-first", makeBreadthFirst},
    {"uniform-cost", makeUniformCost},
    {"bellman-ford", makeBellmanFord},
    {"best-first-width", makeBestFirstWidth, 5 * millisecond, true},
    {"lazy-greedy", makeLazyGreedy, 5 * millisecond},
    {"a-star", makeAStar, 10 * millisecond},
    {"beam", makeBeam, 10 * millisecond},
    {"bidirectional", makeBidirectional, 15 * millisecond},
};

constexpr std::int64_t symmetryDelay = 10 * millisecond;
/// Of the searches that prove bounds, the one that is furthest ahead nearly always ends first.
constexpr std::int64_t workBeforeComparing = 20 * millisecond;
constexpr int handicapForTrailing = 8;
/// The favourite gets so many times the work of each other search.
constexpr int shareOfFavourite = 4;

/// One search, with the account of its work.
class Turn : public engine::Supervisor {
public:
  Turn(const Entry &entry, const engine::Query &query, engine::Supervisor &outer)
      : entry(entry), done(entry.delay), countsCost(query.quality == engine::Quality::Cheapest),
        outer(outer) {}

  void spend(std::int64_t work, std::int64_t states) override {
    done += work * handicap / (isFavourite ? shareOfFavourite : 1);
    spent += work;
    outer.spend(work, states);
  }
  bool reserve(std::int64_t bytes) override { return outer.reserve(bytes); }
  void report(engine::FoundPlan plan) override {
    if (const auto known = best(); !known || plan.merit.score > known->score)
      scoreReached = plan.merit.score;
    outer.report(std::move(plan));
  }
  void report(engine::Bounds bounds) override {
    const std::int64_t bound =
        countsCost ? bounds.leastCost.value_or(0) : bounds.leastSteps.value_or(0);
    if (bound > boundAfter(spent))
      progress[spent] = bound;
    outer.report(bounds);
  }
  [[nodiscard]] std::optional<engine::Merit> best() const override { return outer.best(); }

  std::optional<Verdict> take(SearchSpace &space, const engine::Query &query, bool isEager) {
    const std::optional<engine::Merit> known = best();
    isFavourite = query.quality == engine::Quality::AnyPlan &&
                  (known ? known->score == scoreReached : entry.isLikeliest);
    try {
      if (!search)
        search = entry.make({space, query, *this, isEager});
      // Each turn counts for something, so that no search can keep the others waiting.
      constexpr std::int64_t workOfATurn = 50;
      done += workOfATurn;
      return search ? search->advance() : Verdict::GaveUp;
    } catch (const std::bad_alloc &) {
      return Verdict::OutOfMemory;
    }
  }

  /// Whether another search had proved a higher bound with no more work.
  [[nodiscard]] bool trails(const Turn &other) const {
    return spent > workBeforeComparing && !progress.empty() &&
           other.boundAfter(spent) > boundAfter(spent);
  }

  const Entry &entry;
  /// Its place in the queue for turns. Work adds `handicap` times to it.
  std::int64_t done;
  int handicap = 1;

private:
  [[nodiscard]] std::int64_t boundAfter(std::int64_t work) const {
    const auto later = progress.upper_bound(work);
    return later == progress.begin() ? 0 : std::prev(later)->second;
  }

  bool countsCost;
  std::int64_t spent = 0;
  /// The lower bound that it had proved, by the work that it had done.
  std::map<std::int64_t, std::int64_t> progress;
  /// The last score that it was the first to reach. While that is the best, it is the favourite.
  std::optional<int> scoreReached;
  bool isFavourite = false;
  engine::Supervisor &outer;
  /// It goes first, as it gives its memory back through this.
  std::unique_ptr<Search> search;
};

class StateSpaceEngine : public engine::Engine {
public:
  StateSpaceEngine(std::shared_ptr<const Task> task, Settings settings)
      : task(std::move(task)), settings(std::move(settings)) {}

  Verdict run(const engine::Query &query, engine::Supervisor &supervisor) override {
    SearchSpace space(*task);
    if (!space.startsValid() || (!task->objective.countedRoles.empty() && !space.topScore()))
      return Verdict::NoPlan;
    if (const std::optional<int> top = space.topScore(); top && top < engine::noPlan)
      supervisor.report(engine::Bounds{.leastSteps = engine::noPlan, .score = *top + 1});
    if (query.horizon)
      return findAtHorizon(space, query, supervisor);
    std::list<Turn> turns;
    for (const Entry &entry : entries)
      if (settings.only.empty() || settings.only == entry.name)
        turns.emplace_back(entry, query, supervisor);

    Verdict failure = Verdict::GaveUp;
    while (!turns.empty()) {
      const auto turn = std::ranges::min_element(turns, {}, &Turn::done);
      if (settings.eager || turn->done >= symmetryDelay)
        space.findSymmetries(supervisor);
      const auto isAhead = [&](const Turn &other) { return turn->trails(other); };
      turn->handicap = std::ranges::any_of(turns, isAhead) ? handicapForTrailing : 1;
      const std::optional<Verdict> verdict = turn->take(space, query, settings.eager);
      if (!verdict)
        continue;
      if (verdict != Verdict::GaveUp && verdict != Verdict::OutOfMemory)
        return *verdict;
      if (verdict == Verdict::OutOfMemory)
        failure = *verdict;
      turns.erase(turn);
    }
    return failure;
  }

  Verdict list(const engine::Listing &listing, engine::Supervisor &supervisor) override {
    SearchSpace space(*task);
    return listPlans(space, listing, supervisor);
  }

private:
  std::shared_ptr<const Task> task;
  Settings settings;
};

} // namespace

std::vector<std::string> searchNames() {
  std::vector<std::string> names;
  for (const Entry &entry : entries)
    names.emplace_back(entry.name);
  return names;
}

std::unique_ptr<engine::Engine> makeEngine(std::shared_ptr<const Task> task, Settings settings) {
  return std::make_unique<StateSpaceEngine>(std::move(task), std::move(settings));
}

} // namespace al2lp::statespace
