#include "StateSpace/SearchSpace.h"

#include "Ground/Task/Simulator.h"
#include "StateSpace/FoldValidity.h"
#include "StateSpace/Symmetries.h"
#include "Support/Diagnostics.h"

#include <algorithm>
#include <numeric>

namespace al2lp::statespace {
namespace {

/// It keeps the part that cannot be interrupted within a fifth of a second.
constexpr std::int64_t workForSymmetries = 150'000'000;

bool holdsAtFirst(const Task &task, Signal signal) {
  ground::Evaluator evaluator(task.circuit, {&signal, 1});
  evaluator.run(ground::initialStates(task));
  return evaluator[signal].surely != 0;
}

/// The cheapest edge from a lane whose result passes a test.
template <class Test>
std::size_t cheapestEdge(const Successors &successors, std::size_t lane, std::size_t words,
                         const Test &leadsRight) {
  std::optional<std::size_t> best;
  for (std::size_t edge = 0; edge < successors.edges.size(); ++edge)
    if (successors.edges[edge].lane == lane &&
        (!best ||
         (!successors.costs.empty() && successors.costs[edge] < successors.costs[*best])) &&
        leadsRight(States(successors.states).subspan(edge * words, words)))
      best = edge;
  if (!best)
    throw InternalError("no operator leads along a path of the search");
  return *best;
}

} // namespace

SearchSpace::SearchSpace(Task original)
    : folded(std::move(original)), isStartValid(holdsAtFirst(folded, folded.valid)),
      unfolded(foldValidity(folded)), packed(folded), expander(folded, packed),
      goalTest(folded, packed), validity(folded, packed, {&unfolded, 1}) {}

SearchSpace::~SearchSpace() = default;

std::optional<int> SearchSpace::topScore() const {
  return scoreAmong(folded.objective, [](const ground::Score &) { return true; });
}

bool SearchSpace::hasNegativeCosts() const {
  return std::ranges::any_of(folded.operators, [](const auto &op) { return op.cost.least() < 0; });
}

void SearchSpace::dropInvalid(Successors &successors) {
  const std::size_t total = successors.edges.size();
  std::size_t kept = 0;
  for (std::size_t first = 0; first < total; first += batchSize) {
    const std::size_t count = std::min(batchSize, total - first);
    successors.work +=
        validity.run(States(successors.states).subspan(first * words(), count * words()));
    validity.forEachLane(validity.operandOf(unfolded),
                         [&](std::size_t lane) { successors.move(first + lane, kept++, words()); });
  }
  successors.truncate(kept, words());
}

Successors &SearchSpace::expand(States states) {
  Successors &successors = expander.expand(states);
  if (!isExact())
    dropInvalid(successors);
  return successors;
}

Successors &SearchSpace::expandUpToSymmetry(States states) {
  Successors &successors = expand(states);
  if (symmetries)
    successors.work += symmetries->canonicalise(successors.states);
  return successors;
}

void SearchSpace::findSymmetries(engine::Supervisor &supervisor) {
  if (std::exchange(hasLookedForSymmetries, true))
    return;
  std::int64_t left = workForSymmetries;
  const auto spend = [&](std::int64_t work) {
    left -= work;
    supervisor.spend(left < 0 ? 0 : work);
    return left >= 0;
  };
  generators = findAutomorphisms(folded, unfolded, spend);
  if (!generators.empty())
    symmetries = std::make_unique<Symmetries>(folded, packed, generators);
}

std::vector<Word> SearchSpace::withoutSymmetry(States path) {
  std::vector<Word> run(path.begin(), path.end());
  if (!symmetries)
    return run;
  // For each atom of the path's current state, the atom of the real one that it stands for.
  Permutation real(folded.atoms.size());
  std::ranges::iota(real, 0);
  for (std::size_t at = words(); at < path.size(); at += words()) {
    const States next = path.subspan(at, words());
    const Successors &successors = expand(path.subspan(at - words(), words()));
    std::vector<Word> state;
    const auto standsForNext = [&](States successor) {
      state.assign(successor.begin(), successor.end());
      if (!std::ranges::equal(state, next))
        symmetries->canonicalise(state);
      return std::ranges::equal(state, next);
    };
    const Word *successor =
        &successors.states[cheapestEdge(successors, 0, words(), standsForNext) * words()];
    std::fill_n(&run[at], words(), 0);
    for (AtomIndex atom = 0; atom < real.size(); ++atom)
      if (packed.holds(successor, atom))
        packed.makeTrue(&run[at], real[atom]);
    state.assign(successor, successor + words());
    if (!std::ranges::equal(state, next))
      symmetries->canonicalise(state, real);
  }
  return run;
}

engine::FoundPlan SearchSpace::planThrough(States path) {
  const std::size_t steps = (path.size() / words()) - 1;
  engine::FoundPlan plan{{}, {.steps = static_cast<int>(steps)}};
  std::int64_t cost = folded.objective.startCost.fixed;
  // Few lanes at a time, as each looks through the edges of all.
  for (std::size_t first = 0; first < steps; first += wordBits) {
    const std::size_t count = std::min<std::size_t>(wordBits, steps - first);
    const Successors &successors = expand(path.subspan(first * words(), count * words()));
    for (std::size_t lane = 0; lane < count; ++lane) {
      const States next = path.subspan((first + lane + 1) * words(), words());
      const std::size_t edge = cheapestEdge(successors, lane, words(), [&](States successor) {
        return std::ranges::equal(successor, next);
      });
      plan.steps.push_back(folded.operators[successors.edges[edge].op].does);
      cost += successors.costs.empty() ? 0 : successors.costs[edge];
    }
  }
  std::int64_t work = 0;
  const std::vector<Arrival> arrivals = arrivalsIn(path.last(words()), work);
  if (arrivals.empty())
    throw InternalError("a path of the search ends short of the goal");
  plan.merit.score = arrivals.front().score;
  if (folded.objective.hasCosts)
    plan.merit.cost = cost + arrivals.front().endCost;
  return plan;
}

} // namespace al2lp::statespace
