// Greedy best-first search on the goal count, which is cheap enough to evaluate every successor, in
// batches. As in best-first width search, states that are novel among those with the same count
// have queues of their own, which lead off a plateau. One of those goes by count-based novelty, so
// that a fact which is seldom reached is tried out before the search moves on. The queues take
// turns.

#include "StateSpace/Heuristics/Novelty.h"
#include "StateSpace/Searches/Common/OpenList.h"
#include "StateSpace/Searches/Common/Pursuit.h"
#include "StateSpace/Searches/Common/SearchTree.h"

#include <algorithm>

namespace al2lp::statespace {
namespace {

/// While it makes progress the search is greedy, with one state in a batch. After so many more
/// expansions without any, the batch grows by one.
constexpr std::size_t expansionsPerLane = 16;
/// About a millisecond's worth.
constexpr std::size_t successorsInABatch = 8'192;

class BestFirstWidth : public Search {
public:
  explicit BestFirstWidth(const SearchContext &context)
      : space(context.space), pursuit(context), goalCount(pursuit.goalCount()),
        novelty(space.task(), space.packing(), context.supervisor), tree(context, sizeof(Node)),
        queueMemory(context.supervisor) {
    pursuit.meetStart();
    open[All].push(0, 0);
  }

  std::optional<engine::Verdict> advance() override {
    if (const auto verdict = pursuit.verdict())
      return verdict;
    takeBatch();
    if (ids.empty()) {
      pursuit.exhaust(tree.wasCutShort);
      return pursuit.verdict();
    }
    expand();
    novelty.enter(batch, pursuit.work);
    for (std::size_t first = 0; first < fresh.size(); first += batchSize)
      evaluate(first, std::min(batchSize, fresh.size() - first));
    std::size_t bytes = 0;
    for (const OpenList<StateId> &queue : open)
      bytes += queue.bytes();
    queueMemory.need(bytes);
    pursuit.spend(std::ssize(fresh));
    return std::nullopt;
  }

private:
  /// The middle two both have each state of novelty 2 or less.
  enum Queue : std::uint8_t { NewFact, NewPair, RareFact, All };

  struct Node {
    /// The initial state has none.
    GoalCount::Value estimate = -1;
    bool isOpen = true;
  };
  struct Successor {
    StateId id;
    std::uint32_t lane;
  };

  void takeBatch() {
    const std::size_t wanted = std::min(
        {batchSize, 1 + (sinceProgress / expansionsPerLane), 1 + (successorsInABatch / branching)});
    ids.clear();
    batch.clear();
    while (ids.size() < wanted && !open[All].empty()) {
      OpenList<StateId> &queue = open[turn % open.size()];
      const StateId id = queue.empty() ? noState : queue.pop();
      pursuit.work += 20;
      if (id != noState && !(std::exchange(nodes[id].isOpen, false) && tree.allowsStepFrom(id)))
        continue;
      ++turn;
      if (id != noState) {
        ids.push_back(id);
        std::ranges::copy(tree.states[id], std::back_inserter(batch));
      }
    }
    sinceProgress += ids.size();
  }

  void expand() {
    const Successors &successors = space.expand(batch);
    const std::span<const StateId> reached = tree.states.insert(successors.states);
    branching = 1 + (reached.size() / ids.size());
    pursuit.work += successors.work + tree.states.workFor(reached.size());
    nodes.resize(tree.states.size());
    fresh.clear();
    freshStates.clear();
    for (std::size_t edge = 0; edge < reached.size(); ++edge)
      if (const std::uint32_t lane = successors.edges[edge].lane;
          tree.reach(reached[edge], ids[lane])) {
        fresh.push_back({reached[edge], lane});
        std::ranges::copy(tree.states[reached[edge]], std::back_inserter(freshStates));
      }
  }

  void evaluate(std::size_t first, std::size_t count) {
    const States states = States(freshStates).subspan(first * space.words(), count * space.words());
    pursuit.meet(states,
                 [&](std::size_t lane) { return tree.states.pathTo(fresh[first + lane].id); });
    const std::span<const GoalCount::Value> estimates = goalCount.estimate(states, pursuit.work);
    for (std::size_t i = 0; i < count; ++i) {
      const auto [id, lane] = fresh[first + i];
      const GoalCount::Value estimate = estimates[i];
      const std::size_t width = novelty.see(&states[i * space.words()], estimate, lane,
                                            nodes[ids[lane]].estimate == estimate, pursuit.work);
      nodes[id] = {estimate, true};
      if (width == 1)
        open[NewFact].push(estimate, id);
      if (width != Novelty::stale) {
        open[NewPair].push(estimate, id);
        open[RareFact].push(std::bit_width(novelty.countSightings(pursuit.work)), id);
      }
      open[All].push(estimate, id);
      if (estimate < lowest) {
        lowest = estimate;
        sinceProgress = 0;
      }
    }
    pursuit.work += 40 * static_cast<std::int64_t>(count);
  }

  SearchSpace &space;
  Pursuit pursuit;
  GoalCount goalCount;
  Novelty novelty;
  SearchTree tree;
  std::deque<Node> nodes{Node{}};
  std::array<OpenList<StateId>, All + 1> open;
  MemoryAccount queueMemory;
  std::size_t turn = 0;
  GoalCount::Value lowest = GoalCount::highest;
  std::size_t sinceProgress = 0;
  std::size_t branching = 1;

  std::vector<StateId> ids;
  std::vector<Word> batch;
  std::vector<Successor> fresh;
  std::vector<Word> freshStates;
};

} // namespace

std::unique_ptr<Search> makeBestFirstWidth(const SearchContext &context) {
  return std::make_unique<BestFirstWidth>(context);
}

} // namespace al2lp::statespace
