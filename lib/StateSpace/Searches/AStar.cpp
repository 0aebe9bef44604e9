// A*, for the shortest or the cheapest plan. It takes turns with improving its heuristic, so a
// state is estimated again when it leaves the queue, and goes back if its estimate has risen. That
// is also when a slow heuristic is asked. A state that is reached by a better path is opened again.

#include "StateSpace/Heuristics/LowerBound.h"
#include "StateSpace/Searches/Common/Prober.h"
#include "StateSpace/Searches/Common/Stages.h"
#include "StateSpace/Searches/Common/StubbornPruning.h"
#include "StateSpace/Searches/Search.h"
#include "StateSpace/StateRegistry.h"

#include <algorithm>
#include <deque>
#include <map>
#include <ranges>

namespace al2lp::statespace {
namespace {

using engine::Quality;
using engine::Verdict;
using ground::infiniteCost;

constexpr std::int64_t workOfATurn = 1'000'000;
constexpr std::int64_t workOfAnEdge = 60;
constexpr std::size_t smallestBatch = 8;
/// Far enough to hide a miss of the cache.
constexpr std::size_t lookAhead = 12;

class AStar : public Search {
public:
  explicit AStar(const SearchContext &context)
      : context(context), space(context.space), words(space.words()),
        isByCost(context.query.quality == Quality::Cheapest && context.countsCosts()),
        breaksTiesByCost(!isByCost && context.countsCosts()), topScore(space.topScore()),
        leastEndCost(space.task().objective.endCost.least()),
        heuristic(space, isByCost, context.isEager, context.supervisor), stages(context.isEager),
        prober(context, heuristic, isByCost), queueMemory(context.supervisor) {
    for (const ground::Operator &op : space.task().operators)
      leastStepCost = std::min(leastStepCost.value_or(infiniteCost), op.cost.least());
    restart();
  }

  std::optional<Verdict> advance() override {
    best = context.supervisor.best();
    if (open.empty() || !isPromising(open.begin()->first.total))
      return end();
    total = open.begin()->first.total;
    reportBound();
    if (stages.isDue()) {
      improveHeuristic();
      return std::nullopt;
    }
    const StateId before = states->size();
    takeBatch();
    if (!ids.empty() && meetGoals())
      expandBatch();
    stages.noteWork(work);
    context.supervisor.spend(std::exchange(work, 0), std::max(states->size(), before) - before);
    return std::nullopt;
  }

private:
  struct Node {
    /// Of the best path so far. The cost is 0 unless costs count.
    std::int64_t cost = infiniteCost;
    int steps = engine::noPlan;
    /// The stage of the heuristic that it is queued by.
    std::uint8_t stage = 0;
    bool isOpen = false;
  };
  struct Key {
    /// No plan that starts with the node's path takes less.
    std::int64_t total;
    std::int64_t tieBreak;

    auto operator<=>(const Key &) const = default;
  };

  [[nodiscard]] std::int64_t spentBy(const Node &node) const {
    return isByCost ? node.cost : node.steps;
  }
  /// The deepest comes first, unless all the shortest plans must be compared anyway. Then that
  /// would only open states again.
  [[nodiscard]] std::int64_t tieBreakOf(const Node &node) const {
    return breaksTiesByCost ? node.steps : -spentBy(node);
  }
  [[nodiscard]] bool isBetter(const Node &a, const Node &b) const {
    return isByCost ? a.cost < b.cost : std::tie(a.steps, a.cost) < std::tie(b.steps, b.cost);
  }

  /// Whether a plan that takes so much could beat the best, if it starts with the path of `node`.
  [[nodiscard]] bool isPromising(std::int64_t least, const Node *node = nullptr) const {
    if (!best || best->score != topScore)
      return true;
    if (isByCost)
      return least + leastEndCost < best->cost;
    if (context.query.quality == Quality::Cheapest)
      return false;
    if (least != best->steps || !breaksTiesByCost)
      return least < best->steps;
    return node == nullptr ||
           node->cost + ((least - node->steps) * leastStepCost.value_or(0)) + leastEndCost <
               best->cost;
  }

  void restart() {
    states.emplace(words + (countsSteps ? 1 : 0), context.supervisor, sizeof(Node));
    std::vector<Word> start(std::from_range, space.packing().initial());
    start.resize(words + (countsSteps ? 1 : 0));
    states->insert(start);
    nodes = {{context.countsCosts() ? space.task().objective.startCost.fixed : 0, 0}};
    open.clear();
    queued = 0;
    total = spentBy(nodes.front());
    push(0, 0);
  }

  [[nodiscard]] Verdict end() const {
    if (!topScore || (best && best->score == topScore))
      return context.exhausted(wasCutShort);
    context.supervisor.report(
        engine::Bounds{.leastSteps = wasCutShort ? *context.query.maxSteps + 1 : engine::noPlan,
                       .score = topScore});
    return Verdict::GaveUp;
  }

  void reportBound() {
    if (std::exchange(reported, total) == total)
      return;
    engine::Bounds bounds{.score = topScore};
    if (isByCost)
      bounds.leastCost = total + leastEndCost;
    else
      bounds.leastSteps = static_cast<int>(std::min<std::int64_t>(total, engine::noPlan - 1));
    context.supervisor.report(bounds);
  }

  void improveHeuristic() {
    const std::int64_t effort = stages.improve(heuristic, *states, words);
    if (stages.expansions() > 0)
      prober.probe(total - spentBy(nodes.front()), effort);
    const auto [task, goal] = heuristic.exactFactoring();
    if (!hasTriedPruning && task != nullptr && space.isExact() &&
        ground::StubbornSets::workToStart(*task) <= effort) {
      hasTriedPruning = true;
      pruning.emplace(space, *task, *goal);
    }
  }

  /// Queues a node unless no plan through it matters. No path takes less than its beginning.
  void push(StateId id, std::int64_t estimate) {
    Node &node = nodes[id];
    node.isOpen = false;
    if (estimate == infiniteCost)
      return;
    const std::int64_t least = std::max(total, spentBy(node) + estimate);
    if (const auto limit = context.query.maxSteps;
        limit && (isByCost ? countsSteps && node.steps > *limit : least > *limit)) {
      wasCutShort = true;
      return;
    }
    if (!isPromising(least, &node))
      return;
    node.isOpen = true;
    open[{least, tieBreakOf(node)}].push_back(id);
    ++queued;
    work += 40;
  }

  /// Small batches at first, so that a good heuristic can lead straight to the goal.
  void takeBatch() {
    const std::size_t size = heuristic.usesLandmarkCut()
                                 ? smallestBatch
                                 : std::clamp(stages.expansions() / 32, smallestBatch, batchSize);
    ids.clear();
    while (ids.size() < size && work < workOfATurn && !open.empty() &&
           open.begin()->first.total == total) {
      auto &[key, bucket] = *open.begin();
      const StateId id = bucket.back();
      if (bucket.size() > lookAhead)
        __builtin_prefetch(&nodes[bucket[bucket.size() - lookAhead]]);
      if (Node &node = nodes[id]; node.isOpen && tieBreakOf(node) == key.tieBreak) {
        node.isOpen = false;
        if (isPromising(total, &node))
          ids.push_back(id);
      }
      bucket.pop_back();
      --queued;
      if (bucket.empty())
        open.erase(open.begin());
      work += 40;
    }
    gatherBatch();
    if (std::ranges::any_of(ids, [&](StateId id) { return nodes[id].stage != stages.count(); }))
      estimateAgain();
  }

  void gatherBatch() {
    batch.resize(ids.size() * words);
    for (Word *place = batch.data(); const StateId id : ids)
      for (const Word word : (*states)[id].first(words))
        *place++ = word;
  }

  /// Puts those of the batch back whose estimate has risen.
  void estimateAgain() {
    std::size_t kept = 0;
    for (std::size_t lane = 0; std::int64_t estimate : heuristic.lookUp(batch, work)) {
      const StateId id = ids[lane];
      const std::int64_t allowed = total - spentBy(nodes[id]);
      if (estimate <= allowed && std::exchange(nodes[id].stage, stages.count()) != stages.count() &&
          heuristic.usesLandmarkCut())
        estimate = heuristic.cutLandmarks(&batch[lane * words], work);
      if (estimate > allowed)
        push(id, estimate);
      else
        ids[kept++] = id;
      ++lane;
    }
    ids.resize(kept);
    gatherBatch();
  }

  /// Returns whether the search goes on with this batch.
  bool meetGoals() {
    for (const Arrival &arrival : space.arrivalsIn(batch, work)) {
      const Node &node = nodes[ids[arrival.lane]];
      if (!context.beatsBest(
              {node.steps,
               context.countsCosts() ? std::optional(node.cost + arrival.endCost) : std::nullopt,
               arrival.score}))
        continue;
      std::vector<Word> path;
      for (const auto state :
           states->pathTo(ids[arrival.lane]) | std::views::chunk(words + (countsSteps ? 1 : 0)))
        path.append_range(state | std::views::take(words));
      if (std::cmp_greater(path.size() / words - 1,
                           context.query.maxSteps.value_or(engine::noPlan))) {
        countsSteps = true;
        stages.forgetStates();
        restart();
        return false;
      }
      context.report(path);
      best = context.supervisor.best();
    }
    return isPromising(total);
  }

  std::span<const StateId> registerAll(const Successors &successors) {
    if (!countsSteps)
      return states->insert(successors.states);
    std::vector<Word> timed;
    for (const auto &[edge, state] :
         std::views::zip(successors.edges, successors.states | std::views::chunk(words))) {
      timed.append_range(state);
      timed.push_back(nodes[ids[edge.lane]].steps + 1);
    }
    return states->insert(timed);
  }

  void expandBatch() {
    const std::int64_t workBefore = work;
    Successors &successors = space.expandUpToSymmetry(batch);
    if (pruning && pruning->isFutile(workOfAnEdge + heuristic.workOfALookup()))
      pruning.reset();
    if (pruning)
      pruning->prune(batch, successors);
    const std::span<const StateId> reached = registerAll(successors);
    nodes.resize(states->size());
    queueMemory.need((2 * (queued + reached.size()) * sizeof(StateId)) + (100 * open.size()));
    // A state of the batch may itself be reached by a better path, and is then expanded again.
    parents.clear();
    for (const StateId id : ids)
      parents.push_back(nodes[id]);
    const std::uint8_t estimatedAt = heuristic.usesLandmarkCut() ? 0 : stages.count();
    const bool countsCosts = context.countsCosts();
    improved.clear();
    for (std::size_t edge = 0; edge < reached.size(); ++edge) {
      if (edge + lookAhead < reached.size())
        __builtin_prefetch(&nodes[reached[edge + lookAhead]]);
      const std::uint32_t lane = successors.edges[edge].lane;
      const Node next{parents[lane].cost + (countsCosts ? successors.costs[edge] : 0),
                      parents[lane].steps + 1, estimatedAt};
      if (!isBetter(next, nodes[reached[edge]]))
        continue;
      nodes[reached[edge]] = next;
      states->parentOf(reached[edge]) = ids[lane];
      successors.move(edge, improved.size(), words);
      improved.push_back(reached[edge]);
    }
    successors.truncate(improved.size(), words);
    for (const auto [id, estimate] :
         std::views::zip(improved, heuristic.lookUp(successors.states, work)))
      push(id, estimate);
    work += successors.work + (2 * states->workFor(reached.size()));
    stages.noteExpansion(ids, reached.size(), work - workBefore);
  }

  SearchContext context;
  SearchSpace &space;
  std::size_t words;
  bool isByCost;
  bool breaksTiesByCost;
  std::optional<int> topScore;
  std::int64_t leastEndCost;
  std::optional<std::int64_t> leastStepCost;
  /// Whether each state has one more word, for its time. That multiplies the states, so it is done
  /// only once the cheapest plan has turned out to have more than `maxSteps`.
  bool countsSteps = false;
  bool wasCutShort = false;
  std::optional<engine::Merit> best;
  /// The least total in the queue.
  std::int64_t total = 0;
  std::optional<std::int64_t> reported;

  LowerBound heuristic;
  Stages stages;
  Prober prober;
  std::optional<StubbornPruning> pruning;
  bool hasTriedPruning = false;
  std::int64_t work = 0;

  std::optional<StateRegistry> states;
  std::deque<Node> nodes;
  std::map<Key, std::vector<StateId>> open;
  std::size_t queued = 0;
  MemoryAccount queueMemory;
  std::vector<StateId> ids;
  std::vector<Node> parents;
  std::vector<StateId> improved;
  std::vector<Word> batch;
};

} // namespace

std::unique_ptr<Search> makeAStar(const SearchContext &context) {
  if (context.query.quality == Quality::AnyPlan ||
      (context.query.quality == Quality::Cheapest && context.space.hasNegativeCosts()))
    return nullptr;
  context.space.findSymmetries(context.supervisor);
  return std::make_unique<AStar>(context);
}

} // namespace al2lp::statespace
