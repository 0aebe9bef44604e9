// Greedy best-first search in the style of LAMA. Evaluation is deferred: a step waits in the queues
// under the estimates of the state before it. The FF heuristic and the landmark count each have a
// queue of all steps and one of preferred steps, and a fifth puts the steps from novel states
// first. The queues take turns, and after any progress the preferred ones get many in a row.

#include "StateSpace/Heuristics/LandmarkCount.h"
#include "StateSpace/Heuristics/Novelty.h"
#include "StateSpace/Heuristics/RelaxedPlan.h"
#include "StateSpace/Searches/Common/OpenList.h"
#include "StateSpace/Searches/Common/Pursuit.h"
#include "StateSpace/Searches/Common/SearchTree.h"

#include <algorithm>

namespace al2lp::statespace {
namespace {

using engine::Verdict;

/// With a larger graph, it would evaluate only a few states a second.
constexpr ground::Limit relaxing{"work of relaxing a task", 300'000'000};
constexpr ground::Limit findingLandmarks{"work of finding landmarks", 100'000'000};
constexpr std::int64_t turnsAfterProgress = 1'000;

/// The words in which states differ from their successors. An operator mostly makes the same change
/// as the last time, so a step that waits takes far less room than its state would.
class Changes {
public:
  Changes(std::size_t words, std::size_t operators) : words(words), latest(operators, 0) {}

  std::uint32_t add(OperatorIndex op, const Word *before, const Word *after) {
    const std::size_t start = flips.size();
    for (std::size_t word = 0; word < words; ++word)
      if (before[word] != after[word])
        flips.emplace_back(word, before[word] ^ after[word]);
    if (std::ranges::equal(flipsOf(latest[op]), std::span(flips).subspan(start))) {
      flips.resize(start);
      return latest[op];
    }
    if (ends.size() > std::numeric_limits<std::uint32_t>::max())
      throw OutOfMemory();
    ends.push_back(flips.size());
    return latest[op] = static_cast<std::uint32_t>(ends.size() - 2);
  }

  void apply(std::uint32_t change, std::span<Word> state) const {
    for (const auto &[word, bits] : flipsOf(change))
      state[word] ^= bits;
  }

  /// With room to grow.
  [[nodiscard]] std::size_t bytes() const {
    return 3 * ((flips.size() * sizeof(Flip)) + (ends.size() * sizeof(std::size_t)));
  }

private:
  using Flip = std::pair<std::size_t, Word>;

  [[nodiscard]] std::span<const Flip> flipsOf(std::uint32_t change) const {
    return std::span(flips).subspan(ends[change], ends[change + 1] - ends[change]);
  }

  std::size_t words;
  std::vector<Flip> flips;
  /// Change 0 does nothing.
  std::vector<std::size_t> ends{0, 0};
  std::vector<std::uint32_t> latest;
};

/// The search for one aim.
class Attempt {
public:
  Attempt(const SearchContext &context, Pursuit &pursuit, ground::Relaxation relaxation,
          std::vector<ground::Landmark> found)
      : space(context.space), pursuit(pursuit),
        landmarks(pursuit.task(), space.packing(), std::move(found)),
        relaxedPlan(pursuit.task(), space.packing(), std::move(relaxation)),
        novelty(space.task(), space.packing(), context.supervisor),
        tree(context, 3 * landmarks.words() * sizeof(Word)), reached(landmarks.words()),
        changes(space.words(), space.task().operators.size()), queueMemory(context.supervisor) {}

  /// Returns whether there was anything left to try.
  bool advance() {
    if (!std::exchange(hasBegun, true)) {
      visit(0);
      return true;
    }
    Queue *chosen = nullptr;
    for (Queue &queue : queues)
      if (!queue.open.empty() && (!chosen || queue.turns < chosen->turns))
        chosen = &queue;
    if (!chosen)
      return false;
    ++chosen->turns;
    const auto [parent, change] = chosen->open.pop();
    state.assign(tree.states[parent].begin(), tree.states[parent].end());
    changes.apply(change, state);
    const StateId id = tree.states.insert(state).front();
    pursuit.work += 4 * tree.states.workFor(1);
    if (tree.reach(id, parent)) {
      reached.resize(tree.states.size() * landmarks.words());
      std::ranges::copy(reachedBy(parent), reachedBy(id).begin());
      visit(id);
    }
    return true;
  }

  [[nodiscard]] bool wasCutShort() const { return tree.wasCutShort; }

private:
  struct Step {
    StateId parent;
    std::uint32_t change;
  };
  struct Queue {
    bool isPreferred;
    OpenList<Step> open = {};
    std::int64_t turns = 0;
  };
  static constexpr std::size_t queueCount = 5;

  std::span<Word> reachedBy(StateId id) {
    return std::span(reached).subspan(id * landmarks.words(), landmarks.words());
  }

  void visit(StateId id) {
    const States current = tree.states[id];
    const std::optional<std::size_t> steps = relaxedPlan.estimate(current.data(), pursuit.work);
    if (steps && tree.allowsStepFrom(id)) {
      const std::size_t unreached = landmarks.estimate(current, reachedBy(id), pursuit.work);
      novelty.enter(current, pursuit.work);
      const std::size_t width = novelty.see(current.data(), unreached, 0, false, pursuit.work);
      if (*steps < fewestSteps || unreached < fewestUnreached)
        for (Queue &queue : queues)
          queue.turns -= queue.isPreferred ? turnsAfterProgress : 0;
      fewestSteps = std::min(fewestSteps, *steps);
      fewestUnreached = std::min(fewestUnreached, unreached);
      expand(id, {*steps, *steps, unreached, unreached, (width << 24) + unreached});
    }
    pursuit.spend(1);
  }

  void expand(StateId id, const std::array<std::size_t, queueCount> &keys) {
    // Reporting a plan expands other states, so these must not stay with the search space.
    std::swap(successors, space.expand(tree.states[id]));
    const std::size_t words = space.words();
    const std::size_t count = successors.edges.size();
    for (std::size_t first = 0; first < count; first += batchSize) {
      const States states = States(successors.states)
                                .subspan(first * words, std::min(batchSize, count - first) * words);
      pursuit.meet(states, [&](std::size_t lane) {
        std::vector<Word> path = tree.states.pathTo(id);
        std::ranges::copy(states.subspan(lane * words, words), std::back_inserter(path));
        return path;
      });
    }
    for (std::size_t edge = 0; edge < count; ++edge) {
      const OperatorIndex op = successors.edges[edge].op;
      const Step step{id,
                      changes.add(op, tree.states[id].data(), &successors.states[edge * words])};
      for (std::size_t i = 0; i < queueCount; ++i)
        if (!queues[i].isPreferred || relaxedPlan.prefers(op))
          queues[i].open.push(keys[i], step);
    }
    std::size_t bytes = changes.bytes();
    for (const Queue &queue : queues)
      bytes += queue.open.bytes();
    queueMemory.need(bytes);
    pursuit.work += successors.work + static_cast<std::int64_t>(count * (60 + words));
  }

  SearchSpace &space;
  Pursuit &pursuit;
  LandmarkCount landmarks;
  RelaxedPlan relaxedPlan;
  Novelty novelty;
  SearchTree tree;
  /// For each state, the landmarks of its path.
  std::vector<Word> reached;
  Changes changes;
  std::array<Queue, queueCount> queues{{{false}, {true}, {false}, {true}, {false}}};
  MemoryAccount queueMemory;
  bool hasBegun = false;
  std::size_t fewestSteps = std::numeric_limits<std::size_t>::max();
  std::size_t fewestUnreached = std::numeric_limits<std::size_t>::max();

  std::vector<Word> state;
  Successors successors;
};

class LazyGreedy : public Search {
public:
  explicit LazyGreedy(const SearchContext &context)
      : context(context), pursuit(context), graphMemory(context.supervisor) {
    pursuit.meetStart();
  }

  std::optional<Verdict> advance() override {
    if (const auto verdict = pursuit.verdict())
      return verdict;
    if (!attempt)
      return begin() ? std::nullopt : std::optional(Verdict::GaveUp);
    if (!attempt->advance()) {
      // It has left out the dead ends, from which a lower score may still be had.
      pursuit.lowerAim(attempt->wasCutShort());
      attempt.reset();
    }
    if (constexpr std::int64_t workBetweenReports = 100'000; pursuit.work > workBetweenReports)
      pursuit.spend();
    return std::nullopt;
  }

private:
  bool begin() {
    const Signal goal = pursuit.aim().goal;
    std::optional<ground::Relaxation> graph;
    pursuit.analyse(relaxing,
                    [&](ground::Budget &budget) { graph = relax(pursuit.task(), goal, budget); });
    if (!graph)
      return false;
    graphMemory.need(RelaxedPlan::bytesFor(*graph));
    std::vector<ground::Landmark> landmarks;
    pursuit.analyse(findingLandmarks, [&](ground::Budget &budget) {
      landmarks = findLandmarks(pursuit.task(), *graph, budget);
    });
    pursuit.work += 30 * std::ssize(graph->operands);
    attempt.emplace(context, pursuit, std::move(*graph), std::move(landmarks));
    return true;
  }

  SearchContext context;
  Pursuit pursuit;
  MemoryAccount graphMemory;
  std::optional<Attempt> attempt;
};

} // namespace

std::unique_ptr<Search> makeLazyGreedy(const SearchContext &context) {
  return std::make_unique<LazyGreedy>(context);
}

} // namespace al2lp::statespace
