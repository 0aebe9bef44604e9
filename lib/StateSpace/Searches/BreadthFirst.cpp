// Breadth-first search, for queries in which costs play no part. States are numbered as they are
// found, so each layer is a range of numbers, and there is no queue.

#include "StateSpace/ClockDominance.h"
#include "StateSpace/Searches/Search.h"
#include "StateSpace/StateRegistry.h"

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
    const StateId before = states->size();
    std::int64_t work = 0;
    std::optional<Verdict> verdict;
    if (usesSymmetry != space.hasSymmetries())
      restart();
    else if (tested < states->size())
      verdict = testGoals(work);
    else if (expanded < layerEnd)
      expand(work);
    else
      verdict = startLayer();
    context.supervisor.spend(work, std::max(states->size(), before) - before);
    return verdict;
  }

private:
  void restart() {
    states.emplace(space.words(), context.supervisor, 0,
                   clock ? clock->otherBits : std::vector<Word>());
    states->insert(space.packing().initial());
    usesSymmetry = space.hasSymmetries();
    expanded = layerEnd = tested = 0;
    depth = 0;
    hopes.clear();
    hasMergedTimes = false;
  }

  void expand(std::int64_t &work) {
    const States batch = states->batch(expanded, layerEnd);
    const Successors &successors = space.expandUpToSymmetry(batch);
    StateId fresh = states->size();
    const std::span<const StateId> ids = states->insert(successors.states);
    for (std::size_t edge = 0; edge < ids.size(); ++edge)
      if (ids[edge] == fresh)
        states->parentOf(fresh++) = expanded + successors.edges[edge].lane;
    hasMergedTimes = hasMergedTimes ||
                     (clock && std::ranges::any_of(ids, [&](StateId id) { return id < layerEnd; }));
    expanded += static_cast<StateId>(batch.size() / space.words());
    work += successors.work + states->workFor(ids.size());
  }

  std::optional<Verdict> testGoals(std::int64_t &work) {
    const States batch = states->batch(tested, states->size());
    std::optional<Merit> best = context.supervisor.best();
    for (const Arrival &arrival : space.arrivalsIn(batch, work))
      if (const Merit merit{depth, {}, arrival.score}; beats(merit, best, context.query.quality)) {
        context.report(states->pathTo(tested + static_cast<StateId>(arrival.lane)));
        best = merit;
      }
    if (clock)
      for (const Arrival &arrival : clock->waiting.arrivalsIn(batch, work))
        if (hopes.empty() || arrival.score > hopes.back().score)
          hopes.push_back({depth, {}, arrival.score});
    tested += static_cast<StateId>(batch.size() / space.words());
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
    return !context.beatsBest({depth, {}, topScore}) && !openHope();
  }

  std::optional<Verdict> startLayer() {
    const bool isExhausted = layerEnd == states->size();
    if (isExhausted || depth == context.query.maxSteps) {
      if (!openHope())
        return context.exhausted(!isExhausted);
      if (isExhausted)
        topScore = hopes.back().score;
      clock.reset();
      restart();
      return std::nullopt;
    }
    layerEnd = states->size();
    ++depth;
    context.supervisor.report(
        engine::Bounds{.leastSteps = openHope().value_or(Merit{depth}).steps});
    return isSettled() ? std::optional(Verdict::Optimal) : std::nullopt;
  }

  SearchContext context;
  SearchSpace &space;
  std::optional<int> topScore;
  std::optional<ClockDominance> clock;
  bool usesSymmetry = false;

  std::optional<StateRegistry> states;
  StateId expanded = 0;
  StateId layerEnd = 0;
  StateId tested = 0;
  /// That of the states from `layerEnd` on.
  int depth = 0;

  /// For each higher score, the first depth at which a state would have it at some later time.
  std::vector<Merit> hopes;
  /// Until then, leaving out the clock has lost nothing.
  bool hasMergedTimes = false;
};

} // namespace

std::unique_ptr<Search> makeBreadthFirst(const SearchContext &context) {
  if (context.space.task().objective.hasCosts && context.query.quality != engine::Quality::AnyPlan)
    return nullptr;
  return std::make_unique<BreadthFirst>(context);
}

} // namespace al2lp::statespace
