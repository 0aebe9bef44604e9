// A*, for the shortest or the cheapest plan. It takes turns with improving its heuristic, so a
// state is estimated again when it leaves the queue, and goes back if its estimate has risen. That
// is also when a slow heuristic is asked. A state that is reached by a better path is opened again.

#include "StateSpace/Heuristics/LowerBound.h"
#include "StateSpace/Searches/Common/StubbornPruning.h"
#include "StateSpace/Searches/Search.h"
#include "StateSpace/StateRegistry.h"

#include <algorithm>
#include <deque>
#include <map>
#include <random>
#include <ranges>

namespace al2lp::statespace {
namespace {

using engine::Quality;
using engine::Verdict;
using ground::infiniteCost;

constexpr std::int64_t firstEffort = 2'000'000;
constexpr std::int64_t workOfATurn = 1'000'000;
constexpr std::int64_t workOfAnEdge = 60;
constexpr std::size_t sampleCount = 256;
/// A stage that raises fewer estimates than this is followed by a longer search.
constexpr double worthwhileShare = 0.2;

class AStar : public Search {
public:
  // NOLINTNEXTLINE(*-random-generator-seed): runs must repeat.
  explicit AStar(const SearchContext &context)
      : context(context), space(context.space), words(space.words()),
        isByCost(context.query.quality == Quality::Cheapest && context.countsCosts()),
        breaksTiesByCost(!isByCost && context.countsCosts()), topScore(space.topScore()),
        leastEndCost(space.task().objective.endCost.least()),
        heuristic(space, isByCost, context.supervisor), queueMemory(context.supervisor) {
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
    if (searchWork >= nextStage) {
      improveHeuristic();
      return std::nullopt;
    }
    const StateId before = states->size();
    takeBatch();
    if (!ids.empty() && meetGoals())
      expandBatch();
    searchWork += work;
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
    std::vector<Word> samples;
    for (std::size_t i = 0; i < std::min<std::size_t>(sampleCount, states->size()); ++i) {
      // Half of them are states that the heuristic has failed to keep the search from.
      const bool isRecent = i % 2 == 0 && !recent.empty();
      const StateId id = isRecent ? recent[random() % recent.size()] : random() % states->size();
      samples.append_range((*states)[id].first(words));
    }
    const std::int64_t effort = std::max(firstEffort, searchWork / patience);
    const double share =
        heuristic.improve(samples, effort,
                          {1 + (expansionWork / (expanded + 1)),
                           static_cast<double>(generated) / static_cast<double>(expanded + 1)});
    ++stage;
    if (const auto [task, goal] = heuristic.exactFactoring();
        task != nullptr && space.isExact() && !std::exchange(hasTriedPruning, true))
      pruning.emplace(space, *task, *goal);
    patience = share >= worthwhileShare ? 1 : std::min<std::int64_t>(2 * patience, 8);
    nextStage = searchWork + std::max(firstEffort / 2, searchWork * patience);
    recent.clear();
    expandedAtStage = expanded;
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
    work += 20;
  }

  /// Small batches at first, so that a good heuristic can lead straight to the goal.
  void takeBatch() {
    const auto size = std::clamp<std::size_t>(expanded / 32, 4, batchSize);
    ids.clear();
    batch.clear();
    while (ids.size() < size && work < workOfATurn && !open.empty() &&
           open.begin()->first.total == total) {
      auto &[key, bucket] = *open.begin();
      const StateId id = bucket.back();
      Node &node = nodes[id];
      const bool isCurrent = node.isOpen && tieBreakOf(node) == key.tieBreak;
      bucket.pop_back();
      --queued;
      if (bucket.empty())
        open.erase(open.begin());
      work += 15;
      if (!isCurrent || !isPromising(total, &node))
        continue;
      const States state = (*states)[id].first(words);
      if (std::exchange(node.stage, stage) != stage)
        if (const std::int64_t estimate = heuristic.thoroughly(state.data(), work);
            estimate > total - spentBy(node)) {
          push(id, estimate);
          continue;
        }
      node.isOpen = false;
      ids.push_back(id);
      batch.append_range(state);
    }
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
        recent.clear();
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
    if (pruning && pruning->isFutile(workOfAnEdge + heuristic.workOfQuickly()))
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
    const std::uint8_t estimatedAt = heuristic.isThoroughSlower() ? 0 : stage;
    const bool countsCosts = context.countsCosts();
    for (std::size_t edge = 0; edge < reached.size(); ++edge) {
      const std::uint32_t lane = successors.edges[edge].lane;
      const Node next{parents[lane].cost + (countsCosts ? successors.costs[edge] : 0),
                      parents[lane].steps + 1, estimatedAt};
      if (!isBetter(next, nodes[reached[edge]]))
        continue;
      nodes[reached[edge]] = next;
      states->parentOf(reached[edge]) = ids[lane];
      push(reached[edge], heuristic.quickly(&successors.states[edge * words], work));
    }
    work += successors.work + (3 * states->workFor(reached.size()) / 2);
    expansionWork += work - workBefore;
    generated += std::ssize(reached);
    for (const StateId id : ids)
      remember(id);
  }

  /// Reservoir sampling.
  void remember(StateId id) {
    const auto seen = static_cast<std::uint64_t>(++expanded - expandedAtStage);
    if (recent.size() < sampleCount)
      recent.push_back(id);
    else if (const std::uint64_t place = (random() * seen) >> 31U; place < sampleCount)
      recent[place] = id;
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
  std::uint8_t stage = 0;
  std::int64_t nextStage = 0;
  std::int64_t patience = 1;
  std::minstd_rand random;
  /// Some of the states that were expanded in this stage.
  std::vector<StateId> recent;
  std::int64_t expandedAtStage = 0;

  std::optional<StubbornPruning> pruning;
  bool hasTriedPruning = false;

  std::int64_t work = 0;
  std::int64_t searchWork = 0;
  std::int64_t expansionWork = 0;
  std::int64_t expanded = 0;
  std::int64_t generated = 0;

  std::optional<StateRegistry> states;
  std::deque<Node> nodes;
  std::map<Key, std::vector<StateId>> open;
  std::size_t queued = 0;
  MemoryAccount queueMemory;
  std::vector<StateId> ids;
  std::vector<Node> parents;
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
