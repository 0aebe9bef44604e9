// Dijkstra's algorithm, for the cheapest plan of any length where no step has a negative cost. All
// the states of one cost are expanded together.

#include "StateSpace/Searches/Search.h"
#include "StateSpace/StateRegistry.h"

#include <algorithm>
#include <deque>
#include <map>

namespace al2lp::statespace {
namespace {

using engine::Verdict;

class UniformCost : public Search {
public:
  explicit UniformCost(const SearchContext &context)
      : context(context), space(context.space),
        leastEndCost(space.task().objective.endCost.least()), queueMemory(context.supervisor) {
    restart();
  }

  std::optional<Verdict> advance() override {
    if (usesSymmetry != space.hasSymmetries())
      restart();
    if (open.empty())
      return context.exhausted(false);
    const std::int64_t cost = open.begin()->first;
    if (!context.beatsBest({.cost = cost + leastEndCost}))
      return Verdict::Optimal;
    if (std::exchange(reportedCost, cost) != cost)
      context.supervisor.report(engine::Bounds{.leastCost = cost + leastEndCost});
    takeBatch();
    if (ids.empty())
      return std::nullopt;

    std::int64_t work = 0;
    for (const Arrival &arrival : space.arrivalsIn(batch, work))
      if (context.beatsBest({.cost = cost + arrival.endCost}))
        context.report(states->pathTo(ids[arrival.lane]));
    const StateId before = states->size();
    const Successors &successors = space.expandUpToSymmetry(batch);
    const std::span<const StateId> reached = states->insert(successors.states);
    costs.resize(states->size(), std::numeric_limits<std::int64_t>::max());
    queueMemory.need((queued + reached.size()) * sizeof(StateId) + (open.size() * bucketBytes));
    for (std::size_t edge = 0; edge < reached.size(); ++edge)
      if (const std::int64_t total = cost + successors.costs[edge]; total < costs[reached[edge]]) {
        costs[reached[edge]] = total;
        states->parentOf(reached[edge]) = ids[successors.edges[edge].lane];
        open[total].push_back(reached[edge]);
        ++queued;
      }
    context.supervisor.spend(work + successors.work + (2 * states->workFor(reached.size())),
                             states->size() - before);
    return std::nullopt;
  }

private:
  /// What an all but empty deque takes.
  static constexpr std::size_t bucketBytes = 700;

  void restart() {
    states.emplace(space.words(), context.supervisor, sizeof(std::int64_t));
    states->insert(space.packing().initial());
    usesSymmetry = space.hasSymmetries();
    costs = {space.task().objective.startCost.fixed};
    open = {{costs.front(), {0}}};
    queued = 1;
  }

  void takeBatch() {
    auto &[cost, bucket] = *open.begin();
    ids.clear();
    batch.clear();
    for (; !bucket.empty() && ids.size() < batchSize; bucket.pop_front(), --queued)
      if (costs[bucket.front()] == cost) {
        ids.push_back(bucket.front());
        std::ranges::copy((*states)[bucket.front()], std::back_inserter(batch));
      }
    if (bucket.empty())
      open.erase(open.begin());
  }

  SearchContext context;
  SearchSpace &space;
  std::int64_t leastEndCost;
  bool usesSymmetry = false;
  std::optional<std::int64_t> reportedCost;

  std::optional<StateRegistry> states;
  std::deque<std::int64_t> costs;
  std::map<std::int64_t, std::deque<StateId>> open;
  std::size_t queued = 0;
  MemoryAccount queueMemory;
  std::vector<StateId> ids;
  std::vector<Word> batch;
};

} // namespace

std::unique_ptr<Search> makeUniformCost(const SearchContext &context) {
  if (!context.space.task().objective.hasCosts ||
      context.query.quality != engine::Quality::Cheapest || context.query.maxSteps ||
      context.space.hasNegativeCosts())
    return nullptr;
  return std::make_unique<UniformCost>(context);
}

} // namespace al2lp::statespace
