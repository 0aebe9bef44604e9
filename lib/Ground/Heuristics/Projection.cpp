#include "Ground/Heuristics/Projection.h"

#include <algorithm>
#include <map>

namespace al2lp::ground {
namespace {

/// The work of finding one successor, in the units of evaluating one wire.
constexpr std::size_t successorWork = 30;

/// An abstract state holds each value in a `char16_t`.
constexpr Limit numberableAtoms{"atoms of a projected task",
                                std::numeric_limits<char16_t>::max() - 1};

class Explorer {
public:
  Explorer(const Task &task, const Exclusions &exclusions, const Pattern &pattern, Budget &budget)
      : task(task), exclusions(exclusions), pattern(pattern), budget(budget),
        evaluator(task.circuit, findMoves()) {
    for (Move &move : moves)
      for (auto *changes : {&move.variables, &move.tokens})
        for (Change &change : *changes)
          for (const Signal value : change.values)
            change.places.push_back(evaluator.place(value));
  }

  std::optional<Projection> explore(const Limit &stateLimit) {
    addInitialStates({}, 0, static_cast<std::size_t>(stateLimit.amount));
    const std::size_t initialCount = result.states.size();
    for (std::size_t first = 0; first < result.states.size();) {
      const std::size_t count = std::min(laneCount, result.states.size() - first);
      expand(first, count);
      first += count;
      if (!budget.ledger().allows(stateLimit, result.states.size()) ||
          !budget.spend(evaluator.cost() + task.atoms.size() + moves.size()))
        return std::nullopt;
    }
    result.distances = distancesTo(goals, result.predecessors);
    for (const int distance : std::span(result.distances).first(initialCount))
      result.initialDistance = std::max(result.initialDistance, distance);
    return std::move(result);
  }

private:
  /// The next values of the atoms of one variable, or of one token.
  struct Change {
    std::size_t index;
    Signals values;
    std::vector<Evaluator::Place> places = {};
  };
  /// An operator, as far as it touches the pattern.
  struct Move {
    Signal precondition;
    std::vector<Change> variables = {};
    std::vector<Change> tokens = {};
  };

  /// Returns the signals that the moves and the goal need.
  Signals findMoves() {
    Signals roots{task.objective.goal, task.valid};
    for (const Operator &op : task.operators) {
      Move move{op.precondition};
      const auto note = [&](std::vector<Change> &changes, std::size_t index,
                            std::span<const AtomIndex> atoms) {
        Change change{index, {}};
        for (const AtomIndex atom : atoms)
          change.values.push_back(valueAfter(op, atom));
        budget.spend(atoms.size());
        if (change.values == signalsOf(atoms))
          return;
        roots.insert(roots.end(), change.values.begin(), change.values.end());
        changes.push_back(std::move(change));
      };
      for (std::size_t i = 0; i < pattern.variables.size(); ++i)
        note(move.variables, i, pattern.variables[i].atoms);
      for (std::size_t i = 0; i < pattern.tokens.size(); ++i)
        note(move.tokens, i, {&pattern.tokens[i], 1});
      if (!move.variables.empty() || !move.tokens.empty()) {
        roots.push_back(move.precondition);
        moves.push_back(std::move(move));
      }
    }
    return roots;
  }

  void addInitialStates(const AbstractState &tokens, std::size_t from, std::size_t stateLimit) {
    if (tokens.size() == pattern.tokenCount) {
      AbstractState state;
      for (const MutexGroup &variable : pattern.variables)
        state += static_cast<char16_t>(initialValue(task, variable));
      numberOf(state + tokens);
      return;
    }
    for (std::size_t i = from; i < pattern.tokens.size() && numbers.size() <= stateLimit; ++i)
      if (task.atoms[pattern.tokens[i]].startsTrue())
        addInitialStates(tokens + static_cast<char16_t>(i), i + 1, stateLimit);
  }

  std::uint32_t numberOf(const AbstractState &state) {
    const auto [entry, isNew] = numbers.try_emplace(state, numbers.size());
    if (isNew) {
      result.states.push_back(state);
      result.predecessors.emplace_back();
    }
    return entry->second;
  }

  void expand(std::size_t first, std::size_t count) {
    const std::size_t width = pattern.variables.size();
    std::map<std::pair<std::size_t, char16_t>, Lanes> lanesWith;
    for (std::size_t bit = 0; bit < count; ++bit)
      for (std::size_t i = 0; i < result.states[first + bit].size(); ++i)
        lanesWith[{std::min(i, width), result.states[first + bit][i]}] |= lane(bit);
    States known(task.atoms.size());
    for (const auto &[fact, lanes] : lanesWith)
      if (fact.first < width)
        exclusions.assign(known, pattern.variables[fact.first], fact.second, lanes);
      else
        exclusions.makeTrue(known, pattern.tokens[fact.second], lanes);
    const Lanes consistent = firstLanes(count) & ~takeContradictions(known);
    evaluator.run(known);

    const Lanes real = consistent & evaluator[task.valid].possibly;
    forEachLane(real & evaluator[task.objective.goal].possibly,
                [&](std::size_t bit) { goals.push_back(static_cast<std::uint32_t>(first + bit)); });
    for (const Move &move : moves)
      forEachLane(real & evaluator[move.precondition].possibly, [&](std::size_t bit) {
        AbstractState next = result.states[first + bit];
        moveTokens(move, lane(bit), next);
        branch(move.variables, lane(bit), next, static_cast<std::uint32_t>(first + bit));
      });
  }

  /// A followed token that may be gone is replaced by one that is surely there, if there is one.
  void moveTokens(const Move &move, Lanes where, AbstractState &state) {
    const std::size_t width = pattern.variables.size();
    const std::size_t size = state.size();
    AbstractState arrivals;
    for (const Change &change : move.tokens) {
      const auto token = static_cast<char16_t>(change.index);
      const bool isThere = (evaluator.read(change.places.front()).surely & where) != 0;
      const std::size_t followed = state.find(token, width);
      if (isThere && followed == AbstractState::npos)
        arrivals += token;
      else if (!isThere && followed != AbstractState::npos)
        state.erase(followed, 1);
    }
    state.append(arrivals, 0, size - state.size());
    std::sort(state.begin() + static_cast<std::ptrdiff_t>(width), state.end());
    budget.spend(move.tokens.size());
  }

  /// Adds a successor for each way in which the changes may turn out.
  void branch(std::span<const Change> changes, Lanes where, AbstractState &state,
              std::uint32_t source) {
    if (!budget.spend(successorWork))
      return;
    if (changes.empty()) {
      const std::uint32_t target = numberOf(state);
      result.predecessors[target].push_back(source);
      return;
    }
    const Change &change = changes.front();
    const auto take = [&](std::size_t value) {
      state[change.index] = static_cast<char16_t>(value);
      branch(changes.subspan(1), where, state, source);
    };
    budget.spend(change.places.size());
    const auto sure = std::ranges::find_if(change.places, [&](Evaluator::Place place) {
      return (evaluator.read(place).surely & where) != 0;
    });
    if (sure != change.places.end()) {
      take(static_cast<std::size_t>(sure - change.places.begin()));
      return;
    }
    for (std::size_t value = 0; value < pattern.variables[change.index].valueCount(); ++value)
      if (value == change.places.size() ||
          (evaluator.read(change.places[value]).possibly & where) != 0)
        take(value);
  }

  const Task &task;
  const Exclusions &exclusions;
  const Pattern &pattern;
  Budget &budget;
  std::vector<Move> moves;
  Evaluator evaluator;
  std::unordered_map<AbstractState, std::uint32_t> numbers;
  std::vector<std::uint32_t> goals;
  Projection result;
};

} // namespace

std::optional<Projection> project(const Task &task, const Exclusions &exclusions,
                                  const Pattern &pattern, const Limit &stateLimit, Budget &budget) {
  if (budget.isSpent() || !budget.ledger().allows(numberableAtoms, task.atoms.size()))
    return std::nullopt;
  return Explorer(task, exclusions, pattern, budget).explore(stateLimit);
}

std::vector<int> distancesTo(std::vector<std::uint32_t> goals, const Predecessors &predecessors) {
  std::vector<int> distances(predecessors.size(), unreachable);
  for (const std::uint32_t goal : goals)
    distances[goal] = 0;
  std::vector<std::uint32_t> queue = std::move(goals);
  for (std::size_t next = 0; next < queue.size(); ++next)
    for (const std::uint32_t source : predecessors[queue[next]])
      if (distances[source] == unreachable) {
        distances[source] = distances[queue[next]] + 1;
        queue.push_back(source);
      }
  return distances;
}

Signal hasValue(Circuit &circuit, const MutexGroup &variable, std::size_t value) {
  return value < variable.atoms.size() ? signalOf(variable.atoms[value])
                                       : ~circuit.any(signalsOf(variable.atoms));
}

std::size_t initialValue(const Task &task, const MutexGroup &variable) {
  const auto isTrue = [&](AtomIndex atom) { return task.atoms[atom].startsTrue(); };
  return static_cast<std::size_t>(std::ranges::find_if(variable.atoms, isTrue) -
                                  variable.atoms.begin());
}

} // namespace al2lp::ground
