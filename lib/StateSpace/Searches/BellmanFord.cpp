// The Bellman-Ford algorithm, for the queries with costs that Dijkstra's cannot answer: the
// cheapest of the shortest plans, the cheapest within a number of steps, and negative costs.
//
// Round n has a label for each state that n steps reach more cheaply than any fewer do. A label
// whose path has a state twice has gone round a cycle of negative cost. That state has no least
// cost, and neither has any state after it.

#include "StateSpace/Searches/Search.h"
#include "StateSpace/StateRegistry.h"

#include <algorithm>
#include <deque>

namespace al2lp::statespace {
namespace {

using engine::Quality;
using engine::Verdict;

class BellmanFord : public Search {
public:
  explicit BellmanFord(const SearchContext &context)
      : context(context), space(context.space), labelMemory(context.supervisor),
        leastEndCost(space.task().objective.endCost.least()), canFall(space.hasNegativeCosts()) {
    restart();
  }

  std::optional<Verdict> advance() override {
    if (usesSymmetry != space.hasSymmetries())
      restart();
    if (next == roundEnd)
      return startRound();
    const std::size_t first = next;
    std::vector<Word> batch;
    for (; next < std::min(roundEnd, first + batchSize); ++next)
      std::ranges::copy((*states)[labels[next].state], std::back_inserter(batch));

    std::int64_t work = 0;
    for (const Arrival &arrival : space.arrivalsIn(batch, work)) {
      const std::int64_t cost = labels[first + arrival.lane].cost;
      if (cost == bottomless)
        return Verdict::CostsFallForEver;
      if (context.beatsBest({steps, cost + arrival.endCost}) &&
          (!cheapest || cost + arrival.endCost < cheapest->first))
        cheapest = {cost + arrival.endCost, first + arrival.lane};
    }
    const StateId before = states->size();
    if (steps != context.query.maxSteps && context.beatsBest({steps + 1, bottomless}))
      work += expand(batch, first);
    context.supervisor.spend(work, states->size() - before);
    return std::nullopt;
  }

private:
  static constexpr std::int64_t bottomless = std::numeric_limits<std::int64_t>::min();
  struct Label {
    std::int64_t cost;
    std::size_t previous;
    StateId state;
  };

  void restart() {
    states.emplace(space.words(), context.supervisor, sizeof(std::size_t));
    states->insert(space.packing().initial());
    usesSymmetry = space.hasSymmetries();
    labels = {{space.task().objective.startCost.fixed, 0, 0}};
    latestLabel = {0};
    next = labelsAtLastCheck = 0;
    roundEnd = 1;
    steps = 0;
    cheapest.reset();
  }

  std::int64_t expand(States batch, std::size_t first) {
    const Successors &successors = space.expandUpToSymmetry(batch);
    const std::span<const StateId> reached = states->insert(successors.states);
    labelMemory.need((labels.size() + reached.size()) * sizeof(Label));
    const std::optional<engine::Merit> best = context.supervisor.best();
    const bool isShortest = context.query.quality == Quality::Shortest;
    for (std::size_t edge = 0; edge < reached.size(); ++edge) {
      const std::size_t from = first + successors.edges[edge].lane;
      const std::int64_t sofar = labels[from].cost;
      const Label label{sofar == bottomless ? sofar : sofar + successors.costs[edge], from,
                        reached[edge]};
      if (label.state == latestLabel.size())
        latestLabel.push_back(noLabel);
      std::size_t &latest = latestLabel[label.state];
      if ((latest != noLabel &&
           (labels[latest].cost <= label.cost || (isShortest && latest < roundEnd))) ||
          (!canFall && !beats({steps + 1, label.cost + leastEndCost}, best, context.query.quality)))
        continue;
      if (latest == noLabel || latest < roundEnd) {
        latest = labels.size();
        labels.emplace_back();
      }
      labels[latest] = label;
    }
    return successors.work + (2 * states->workFor(reached.size()));
  }

  [[nodiscard]] std::vector<StateId> statesUpTo(std::size_t label) const {
    std::vector<StateId> path{labels[label].state};
    for (; label != 0; path.push_back(labels[label].state))
      label = labels[label].previous;
    std::ranges::reverse(path);
    return path;
  }

  /// It looks at one path, and so seldom that this costs about as much as making the labels did. A
  /// round may make just one, so the wait must grow more slowly than the path.
  void lookForACycle() {
    if (labels.size() < labelsAtLastCheck + (steps / 4))
      return;
    labelsAtLastCheck = labels.size();
    for (std::size_t label = next; label < roundEnd; ++label)
      if (labels[label].cost != bottomless) {
        std::vector<StateId> path = statesUpTo(label);
        std::ranges::sort(path);
        if (std::ranges::adjacent_find(path) != path.end())
          labels[label].cost = bottomless;
        return;
      }
  }

  std::optional<Verdict> startRound() {
    if (cheapest) {
      std::vector<Word> path;
      for (const StateId state : statesUpTo(std::exchange(cheapest, {})->second))
        std::ranges::copy((*states)[state], std::back_inserter(path));
      context.report(path);
    }
    if (next == labels.size() || !context.beatsBest({steps + 1, bottomless}))
      return context.exhausted(steps == context.query.maxSteps);
    roundEnd = labels.size();
    ++steps;
    if (!context.supervisor.best())
      context.supervisor.report(engine::Bounds{.leastSteps = steps});
    if (canFall && context.query.quality == Quality::Cheapest && !context.query.maxSteps)
      lookForACycle();
    return std::nullopt;
  }

  static constexpr std::size_t noLabel = std::numeric_limits<std::size_t>::max();

  SearchContext context;
  SearchSpace &space;
  MemoryAccount labelMemory;
  std::int64_t leastEndCost;
  bool canFall;
  bool usesSymmetry = false;

  std::optional<StateRegistry> states;
  /// In the order of their rounds.
  std::deque<Label> labels;
  std::deque<std::size_t> latestLabel;
  std::size_t next = 0;
  std::size_t roundEnd = 0;
  std::size_t labelsAtLastCheck = 0;
  int steps = 0;
  /// The cost and last label of this round's cheapest plan, if it beats the best.
  std::optional<std::pair<std::int64_t, std::size_t>> cheapest;
};

} // namespace

std::unique_ptr<Search> makeBellmanFord(const SearchContext &context) {
  const auto [quality, maxSteps, horizon] = context.query;
  if (!context.countsCosts() ||
      (quality == Quality::Cheapest && !maxSteps && !context.space.hasNegativeCosts()))
    return nullptr;
  return std::make_unique<BellmanFord>(context);
}

} // namespace al2lp::statespace
