// Breadth-first search, for queries in which costs play no part.

#include "StateSpace/ClockDominance.h"
#include "StateSpace/Searches/Layers.h"
#include "StateSpace/Searches/Search.h"

#include <algorithm>

namespace al2lp::statespace {
namespace {

using engine::Merit;
using engine::Verdict;

class BreadthFirst : public Search {
public:
  explicit BreadthFirst(const SearchContext &context)
      : context(context), space(context.space), topScore(space.topScore()),
        clock(space.isExact() ? findClockDominance(space.task(), space.packing()) : std::nullopt) {
    restart();
  }

  std::optional<Verdict> advance() override {
    if (usesSymmetry != space.hasSymmetries())
      restart();
    if (tested < layers->states.size())
      return testGoals();
    if (layers->isLayerComplete())
      return startLayer();
    std::int64_t work = 0;
    const std::span<const StateId> reached = layers->grow(true, work);
    const auto isOlder = [&](StateId id) { return layers->isOlder(id); };
    hasMergedTimes = hasMergedTimes || (clock && std::ranges::any_of(reached, isOlder));
    context.supervisor.spend(work, layers->states.size() - tested);
    return std::nullopt;
  }

private:
  void restart() {
    layers.emplace(space, space.packing().initial(), context.supervisor,
                   clock ? clock->otherBits : std::vector<Word>());
    usesSymmetry = space.hasSymmetries();
    tested = 0;
    hopes.clear();
    hasMergedTimes = false;
  }

  std::optional<Verdict> testGoals() {
    const States batch = layers->states.batch(tested, layers->states.size());
    const int depth = layers->depth();
    std::int64_t work = 0;
    std::optional<Merit> best = context.supervisor.best();
    for (const Arrival &arrival : space.arrivalsIn(batch, work)) {
      if (const Merit merit{depth, {}, arrival.score}; beats(merit, best, context.query.quality)) {
        context.report(layers->states.pathTo(tested + static_cast<StateId>(arrival.lane)));
        best = merit;
      }
      if (arrival.score >= lowestUnseenScore)
        lowestUnseenScore = std::min(*arrival.score, engine::noPlan - 1) + 1;
    }
    if (clock)
      for (const Arrival &arrival : clock->waiting.arrivalsIn(batch, work))
        if (hopes.empty() || arrival.score > hopes.back().score)
          hopes.push_back({depth, {}, arrival.score});
    tested += static_cast<StateId>(batch.size() / space.words());
    context.supervisor.spend(work);
    return isSettled() ? std::optional(Verdict::Optimal) : std::nullopt;
  }

  /// The first hope that no real plan has matched.
  [[nodiscard]] std::optional<Merit> openHope() const {
    const auto open =
        std::ranges::find_if(hopes, [&](const Merit &hope) { return context.beatsBest(hope); });
    return hasMergedTimes && open != hopes.end() ? std::optional(*open) : std::nullopt;
  }

  /// Whether nothing in the layer being tested, or after it, can beat the best plan.
  [[nodiscard]] bool isSettled() const {
    return !context.beatsBest({layers->depth(), {}, topScore}) && !openHope();
  }

  std::optional<Verdict> startLayer() {
    const bool isExhausted = layers->layerSize() == 0;
    if (isExhausted || layers->depth() == context.query.maxSteps) {
      if (!openHope())
        return context.exhausted(!isExhausted);
      if (isExhausted)
        topScore = hopes.back().score;
      clock.reset();
      restart();
      return std::nullopt;
    }
    layers->startLayer();
    engine::Bounds bounds{.leastSteps = openHope().value_or(Merit{layers->depth()}).steps};
    if (topScore && !hasMergedTimes)
      bounds.score = lowestUnseenScore;
    context.supervisor.report(bounds);
    return isSettled() ? std::optional(Verdict::Optimal) : std::nullopt;
  }

  SearchContext context;
  SearchSpace &space;
  std::optional<int> topScore;
  std::optional<ClockDominance> clock;
  bool usesSymmetry = false;

  std::optional<Layers> layers;
  StateId tested = 0;
  int lowestUnseenScore = std::numeric_limits<int>::min();

  /// For each higher score, the first depth at which a state would have it at some later time.
  std::vector<Merit> hopes;
  /// Until then, leaving out the clock has lost nothing.
  bool hasMergedTimes = false;
};

} // namespace

std::unique_ptr<Search> makeBreadthFirst(const SearchContext &context) {
  return context.countsCosts() ? nullptr : std::make_unique<BreadthFirst>(context);
}

} // namespace al2lp::statespace
