#include "StateSpace/Searches/Common/Prober.h"

#include "StateSpace/StateRegistry.h"

#include <algorithm>
#include <array>
#include <ranges>

namespace al2lp::statespace {
namespace {

constexpr std::size_t narrowest = 16;
/// A heuristic is almost exact if it is out by one in so many steps.
constexpr std::int64_t stepsPerError = 16;

struct Path {
  std::int64_t estimate;
  /// How many moves within the limit it has had to choose from.
  std::uint32_t choices;
  /// Breaks ties as if by chance.
  std::uint32_t hash;
  StateId end;
  std::int64_t cost;

  auto operator<=>(const Path &) const = default;
};

class Probe {
public:
  Probe(const SearchContext &context, LowerBound &heuristic, bool isByCost, std::int64_t limit)
      : context(context), space(context.space), heuristic(heuristic), isByCost(isByCost),
        limit(limit), states(space.words(), context.supervisor, 2 * sizeof(Path)) {}

  /// Returns whether a wider beam could do better.
  bool run(std::size_t width, std::int64_t &credit) {
    states.insert(space.packing().initial());
    std::vector<Path> layer{{}};
    bool hasDropped = false;
    for (; !layer.empty() && steps <= context.query.maxSteps.value_or(engine::noPlan); ++steps) {
      for (const auto paths : layer | std::views::chunk(batchSize)) {
        const bool hasArrived = extend(paths);
        credit -= work;
        context.supervisor.spend(std::exchange(work, 0));
        if (hasArrived)
          return false;
      }
      hasDropped = hasDropped || next.size() > width;
      const auto kept = next.begin() + static_cast<std::ptrdiff_t>(std::min(width, next.size()));
      std::ranges::partial_sort(next, kept);
      layer.assign(next.begin(), kept);
      next.clear();
    }
    return hasDropped;
  }

private:
  /// Returns whether one of the paths is a plan.
  bool extend(std::span<const Path> paths) {
    std::vector<Word> batch;
    for (const Path &path : paths)
      batch.append_range(states[path.end]);
    for (const Arrival &arrival : space.arrivalsIn(batch, work))
      if (arrival.score == space.topScore()) {
        context.report(states.pathTo(paths[arrival.lane].end));
        return true;
      }

    Successors &successors = space.expandUpToSymmetry(batch);
    const std::span<const std::int64_t> estimates = heuristic.lookUp(successors.states, work);
    std::array<std::uint32_t, batchSize> choices{};
    std::vector<Path> longer;
    for (std::size_t edge = 0; edge < estimates.size(); ++edge) {
      const std::uint32_t lane = successors.edges[edge].lane;
      const std::int64_t cost = paths[lane].cost + (isByCost ? successors.costs[edge] : 0);
      if (estimates[edge] > limit - (isByCost ? cost : steps + 1))
        continue;
      ++choices[lane];
      successors.move(edge, longer.size(), space.words());
      longer.push_back({estimates[edge], paths[lane].choices, 0, noState, cost});
    }
    successors.truncate(longer.size(), space.words());

    StateId fresh = states.size();
    for (auto &&[path, edge, id] :
         std::views::zip(longer, successors.edges, states.insert(successors.states)))
      if (id == fresh) {
        path.end = fresh++;
        path.choices += choices[edge.lane];
        path.hash = id * 0x9E3779B1U;
        states.parentOf(id) = paths[edge.lane].end;
        next.push_back(path);
      }
    work += successors.work + (4 * states.workFor(longer.size()));
    return false;
  }

  const SearchContext &context;
  SearchSpace &space;
  LowerBound &heuristic;
  bool isByCost;
  std::int64_t limit;
  StateRegistry states;
  std::vector<Path> next;
  int steps = 0;
  std::int64_t work = 0;
};

} // namespace

void Prober::probe(std::int64_t bound, std::int64_t effort) {
  std::int64_t work = 0;
  firstEstimate =
      std::max(firstEstimate, heuristic.lookUp(context.space.packing().initial(), work).front());
  context.supervisor.spend(work);
  if (bound - firstEstimate > bound / stepsPerError)
    return;
  if (std::exchange(lastBound, bound) != bound)
    width = narrowest;
  for (credit = std::min(credit + effort, effort); credit > 0 && width > 0;)
    width = Probe(context, heuristic, isByCost, bound).run(width, credit) ? 2 * width : 0;
}

} // namespace al2lp::statespace
