// Breadth-first search from the initial state and, backwards, from the goal states, for tasks that
// have few of those. The side with the smaller last layer grows by a whole layer at a time. While
// the two have no state in common, every plan is longer than their depths together, so the first
// state in which they meet lies on a shortest plan.

#include "StateSpace/Reversal.h"
#include "StateSpace/Searches/Layers.h"
#include "StateSpace/Searches/Search.h"

namespace al2lp::statespace {
namespace {

using engine::Verdict;

/// A task that takes more has too many backward steps to gain by them.
constexpr ground::Limit reversing{"work of reversing a task", 20'000'000};

class Bidirectional : public Search {
public:
  Bidirectional(const SearchContext &context, Task reversed, States goals)
      : context(context), backwardSpace(std::move(reversed)),
        forward(context.space, context.space.packing().initial(), context.supervisor),
        backward(backwardSpace, goals, context.supervisor) {}

  std::optional<Verdict> advance() override {
    if (!context.beatsBest({leastSteps(), {}, context.space.topScore()}))
      return Verdict::Optimal;
    if (compared < side->states.size())
      return meet();
    if (side->isLayerComplete())
      return startLayer();
    std::int64_t work = 0;
    side->grow(false, work);
    context.supervisor.spend(work, side->states.size() - compared);
    return std::nullopt;
  }

private:
  [[nodiscard]] int leastSteps() const { return forward.depth() + backward.depth(); }

  std::optional<Verdict> meet() {
    Layers &other = side == &forward ? backward : forward;
    const States batch = side->states.batch(compared, side->states.size());
    const std::span<const StateId> found = other.states.find(batch);
    context.supervisor.spend(other.states.workFor(found.size()));
    for (const StateId there : found) {
      const StateId here = compared++;
      if (there == noState)
        continue;
      std::vector<Word> path = forward.states.pathTo(side == &forward ? here : there);
      for (StateId id = backward.states.parentOf(side == &forward ? there : here); id != noState;
           id = backward.states.parentOf(id))
        path.insert(path.end(), backward.states[id].begin(), backward.states[id].end());
      context.supervisor.report(context.space.planThrough(path));
      return Verdict::Optimal;
    }
    return std::nullopt;
  }

  std::optional<Verdict> startLayer() {
    side = forward.layerSize() <= backward.layerSize() ? &forward : &backward;
    const bool isExhausted = side->layerSize() == 0;
    // It has only looked for the top score.
    if (isExhausted || leastSteps() == context.query.maxSteps)
      return context.space.topScore() ? Verdict::GaveUp : context.exhausted(!isExhausted);
    side->startLayer();
    compared = side->states.size();
    if (!context.space.topScore())
      context.supervisor.report(engine::Bounds{.leastSteps = leastSteps()});
    return std::nullopt;
  }

  SearchContext context;
  SearchSpace backwardSpace;
  Layers forward;
  Layers backward;
  Layers *side = &forward;
  /// The states of `side` before this one are not among the other side's.
  StateId compared = 0;
};

} // namespace

std::unique_ptr<Search> makeBidirectional(const SearchContext &context) {
  const SearchSpace &space = context.space;
  if (!space.isExact() || context.countsCosts())
    return nullptr;
  ground::Ledger ledger;
  ledger.onWork = [&](std::int64_t work) { context.supervisor.spend(work); };
  ground::Budget budget(reversing, ledger);
  Task task = space.task();
  const Signal goal = goalWithScore(task, space.topScore().value_or(0));
  const std::optional<std::vector<Word>> goals = statesWhere(task, space.packing(), goal, budget);
  std::optional<Task> reversed = goals ? reversalOf(task, budget) : std::nullopt;
  return reversed ? std::make_unique<Bidirectional>(context, std::move(*reversed), *goals)
                  : nullptr;
}

} // namespace al2lp::statespace
