// Two methods of Nakhost and Müller take turns. Action elimination leaves out a step, and each
// later one that then no longer applies. Plan neighbourhood graph search walks outwards from all
// states of the plan, and takes the best path through what it has seen.

#include "StateSpace/Searches/Common/Shortening.h"

#include "Ground/Task/Simulator.h"
#include "StateSpace/StateRegistry.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <queue>

namespace al2lp::statespace {
namespace {

using ground::Evaluator;
using ground::Lanes;
using ground::Truth;

/// The steps and the cost, with the one that matters more first.
using Length = std::pair<std::int64_t, std::int64_t>;

struct Route {
  std::vector<Word> path;
  std::vector<OperatorIndex> operators;
  Length length;
};

/// A budget that the supervisor hears of as it goes.
class Allowance {
public:
  Allowance(engine::Supervisor &supervisor, std::int64_t left)
      : left(left), supervisor(supervisor) {}

  template <class Count> void spend(Count work) {
    constexpr std::int64_t workBetweenReports = 200'000;
    left -= static_cast<std::int64_t>(work);
    unreported += static_cast<std::int64_t>(work);
    if (unreported >= workBetweenReports)
      supervisor.spend(std::exchange(unreported, 0));
  }

  std::int64_t left;

private:
  engine::Supervisor &supervisor;
  std::int64_t unreported = 0;
};

class Neighbourhood {
public:
  Neighbourhood(const Achievement &achievement, Allowance &allowance)
      : context(achievement.context), space(context.space), score(achievement.score),
        allowance(allowance), states(space.words(), context.supervisor, bytesOfAState),
        memory(context.supervisor) {}

  /// The given states need not be a plan. It expands them all, and then others for `work`.
  std::optional<Route> bestRoute(States path, std::int64_t work) {
    states.insert(path);
    for (const StateId given = states.size(); expanded() < given;)
      expand(states.batch(expanded(), std::min<StateId>(given, expanded() + wordBits)));
    for (const std::int64_t end = allowance.left - work;
         allowance.left > end && expanded() < states.size();)
      expand(states.batch(expanded(), std::min<StateId>(states.size(), expanded() + wordBits)));
    const std::optional<std::pair<Length, StateId>> end = findPaths();
    if (!end)
      return std::nullopt;
    Route route{states.pathTo(end->second), {}, end->first};
    for (StateId id = end->second; id != 0; id = states.parentOf(id))
      route.operators.push_back(lastOperators[id]);
    std::ranges::reverse(route.operators);
    return route;
  }

private:
  static constexpr std::size_t bytesOfAState = 64;
  static constexpr std::int64_t workOfAnEdge = 25;
  static constexpr Length unreached{std::numeric_limits<std::int64_t>::max(), 0};
  struct Edge {
    StateId target;
    std::uint32_t op;
    std::int64_t cost;
  };

  [[nodiscard]] StateId expanded() const { return static_cast<StateId>(firstEdge.size() - 1); }

  void expand(States batch) {
    const Successors &successors = space.expand(batch);
    const std::span<const StateId> ids = states.insert(successors.states);
    memory.need(3 * (edges.size() + ids.size()) * sizeof(Edge));
    std::vector<std::size_t> places(batch.size() / space.words());
    for (const Successors::Edge &edge : successors.edges)
      ++places[edge.lane];
    for (std::size_t &place : places) {
      firstEdge.push_back(firstEdge.back() + place);
      place = firstEdge.back() - place;
    }
    edges.resize(firstEdge.back());
    for (std::size_t i = 0; i < ids.size(); ++i)
      edges[places[successors.edges[i].lane]++] = {
          ids[i], successors.edges[i].op, successors.costs.empty() ? 0 : successors.costs[i]};
    allowance.spend(successors.work + states.workFor(ids.size()) +
                    (workOfAnEdge * std::ssize(ids)));
  }

  /// Dijkstra's algorithm takes no negative costs, and knows no limit on steps.
  [[nodiscard]] Length extend(Length length, std::int64_t steps, std::int64_t cost) const {
    cost = context.query.quality == engine::Quality::AnyPlan ? 0 : std::max<std::int64_t>(cost, 0);
    if (context.query.quality == engine::Quality::Cheapest && !context.query.maxSteps)
      std::swap(steps, cost);
    return {length.first + steps, length.second + cost};
  }

  /// Returns the best end of a plan.
  std::optional<std::pair<Length, StateId>> findPaths() {
    std::vector<Length> lengths(states.size(), unreached);
    lastOperators.resize(states.size());
    using Entry = std::pair<Length, StateId>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
    for (open.emplace(lengths[0] = {}, 0); !open.empty();) {
      const auto [length, id] = open.top();
      open.pop();
      allowance.spend(2 * workOfAnEdge);
      for (std::size_t i = firstEdge[id]; length == lengths[id] && i < firstEdge[id + 1]; ++i)
        if (const auto [target, op, cost] = edges[i]; extend(length, 1, cost) < lengths[target]) {
          lengths[target] = extend(length, 1, cost);
          states.parentOf(target) = id;
          lastOperators[target] = op;
          if (target < expanded())
            open.emplace(lengths[target], target);
        }
    }
    std::optional<Entry> best;
    for (StateId first = 0; first < states.size(); first += batchSize) {
      std::int64_t work = 0;
      for (const Arrival &arrival : space.arrivalsIn(states.batch(first, states.size()), work))
        if (const StateId id = first + arrival.lane;
            arrival.score >= score && lengths[id] != unreached)
          if (const Entry end{extend(lengths[id], 0, arrival.endCost), id}; !best || end < *best)
            best = end;
      allowance.spend(work);
    }
    return best;
  }

  const SearchContext &context;
  SearchSpace &space;
  std::optional<int> score;
  Allowance &allowance;
  StateRegistry states;
  MemoryAccount memory;
  std::vector<Edge> edges;
  /// For each state that is expanded, and one more.
  std::vector<std::size_t> firstEdge{0};
  std::vector<std::uint32_t> lastOperators;
};

/// Each lane tries the plan without another of its steps. An operator's own gates are all that is
/// evaluated, so the size of the task hardly matters.
class Elimination {
public:
  Elimination(const Achievement &achievement, Allowance &allowance)
      : task(achievement.task), packing(achievement.context.space.packing()),
        goal(achievement.goal), goalTest(task.circuit, {&goal, 1}), allowance(allowance) {}

  /// The states of a plan with fewer steps, as far as the task can tell. It takes about `work`.
  std::vector<Word> shorterPath(std::vector<OperatorIndex> plan, std::int64_t work) {
    const std::int64_t end = allowance.left - work;
    ground::States start = ground::initialStates(task);
    for (std::size_t first = 0; first < plan.size() && allowance.left > end;) {
      const std::size_t passed = first + eliminateOne(plan, first, start);
      for (; first < std::min(passed, plan.size()); ++first)
        apply(plan[first], start, ground::allLanes);
    }

    std::vector<Word> path(packing.initial().begin(), packing.initial().end());
    ground::States state = ground::initialStates(task);
    for (const OperatorIndex op : plan) {
      apply(op, state, ground::allLanes);
      path.resize(path.size() + packing.words());
      for (AtomIndex atom = 0; atom < state.size(); ++atom)
        if (state[atom].surely != 0)
          packing.makeTrue(&path[path.size() - packing.words()], atom);
      allowance.spend(state.size());
    }
    return path;
  }

private:
  struct Compiled {
    Evaluator evaluator;
    /// The effects, and then the precondition.
    std::vector<Evaluator::Place> places;
  };

  Compiled &compiled(OperatorIndex index) {
    if (const auto known = operators.find(index); known != operators.end())
      return known->second;
    ground::Signals roots;
    for (const ground::Effect &effect : task.operators[index].effects)
      roots.push_back(effect.value);
    roots.push_back(task.operators[index].precondition);
    Compiled result{Evaluator(task.circuit, roots), {}};
    for (const Signal root : roots)
      result.places.push_back(result.evaluator.place(root));
    allowance.spend(30 * result.evaluator.cost());
    return operators.emplace(index, std::move(result)).first->second;
  }

  /// Returns those of the lanes in which it applies.
  Lanes apply(OperatorIndex index, ground::States &states, Lanes lanes) {
    auto &[evaluator, places] = compiled(index);
    evaluator.run(states);
    lanes &= evaluator.read(places.back()).surely;
    for (std::size_t i = 0; const ground::Effect &effect : task.operators[index].effects) {
      Truth &value = states[effect.atom];
      value =
          Truth::exactly((value.surely & ~lanes) | (evaluator.read(places[i++]).surely & lanes));
    }
    allowance.spend(20 + (3 * (evaluator.cost() + places.size())));
    return lanes;
  }

  /// Tries the steps from `first` on, and makes the earliest elimination that leaves a plan.
  /// Returns how many steps it has found to be needed.
  std::size_t eliminateOne(std::vector<OperatorIndex> &plan, std::size_t first,
                           ground::States states) {
    const std::size_t count = std::min(ground::laneCount, plan.size() - first);
    std::vector<Lanes> applied;
    for (std::size_t step = 0; first + step < plan.size(); ++step)
      applied.push_back(
          apply(plan[first + step], states, step < count ? ~ground::lane(step) : ground::allLanes));
    goalTest.run(states);
    allowance.spend((3 * goalTest.cost()) + states.size());
    const Lanes plans = goalTest[goal].surely & ground::firstLanes(count);
    if (plans == 0)
      return count;
    const auto chosen = static_cast<std::size_t>(std::countr_zero(plans));
    std::size_t kept = first;
    for (std::size_t step = 0; step < applied.size(); ++step)
      if ((applied[step] & ground::lane(chosen)) != 0)
        plan[kept++] = plan[first + step];
    plan.resize(kept);
    return chosen;
  }

  const Task &task;
  const Packing &packing;
  Signal goal;
  Evaluator goalTest;
  Allowance &allowance;
  std::map<OperatorIndex, Compiled> operators;
};

} // namespace

void shorten(std::vector<Word> &path, const Achievement &achievement, std::int64_t budget) {
  Allowance allowance(achievement.context.supervisor, budget);
  Elimination elimination(achievement, allowance);
  std::optional<Route> best;
  const auto improves = [&](States states, std::int64_t work) {
    std::optional<Route> route = Neighbourhood(achievement, allowance).bestRoute(states, work);
    if (!route || (best && route->length >= best->length))
      return false;
    best = std::move(route);
    path = best->path;
    return true;
  };

  bool isNew = improves(path, 0);
  // A small neighbourhood is tried again as long as it helps, and then one that is larger.
  for (std::int64_t work = budget / 16; best && allowance.left > 0;) {
    if (isNew)
      if (const std::vector<Word> shorter =
              elimination.shorterPath(best->operators, allowance.left / 2);
          shorter.size() < path.size())
        improves(shorter, 0);
    const bool isLast = work >= allowance.left / 2;
    isNew = improves(path, std::min(work, allowance.left));
    if (!isNew && isLast)
      return;
    work = isNew ? work : (4 * work) + 1;
  }
}

} // namespace al2lp::statespace
