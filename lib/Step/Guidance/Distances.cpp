#include "Step/Guidance/Distances.h"

#include "Step/Guidance/Companions.h"

#include <algorithm>
#include <map>

namespace al2lp::step {
namespace {

constexpr std::int64_t projectingWork = 30'000'000;
constexpr std::size_t mostTokenStates = 20'000;
constexpr std::size_t mostTokens = 2;
/// With more actions, two tokens and their mover would use up the budget.
constexpr std::size_t mostActionsForPairs = 16;

constexpr Purpose stepsLeft{"steps_left", "left(N): at least N more steps follow this state."};
constexpr Purpose tooFar{"too_far", "Proved on part of the state: the goal is at least this far."};
constexpr Purpose dead{"dead", "Proved on part of the state: the goal is out of reach."};

Signals conditionsOf(Circuit &circuit, const Pattern &pattern, const AbstractState &state) {
  Signals conditions;
  for (std::size_t i = 0; i < state.size(); ++i)
    conditions.push_back(i < pattern.variables.size()
                             ? hasValue(circuit, pattern.variables[i], state[i])
                             : signalOf(pattern.tokens[state[i]]));
  return conditions;
}

/// The best of `known` for a subset of `conditions` that has all those before `from`.
int impliedFor(const std::map<Signals, int> &known, const Signals &conditions, std::size_t from) {
  const auto found = known.find(conditions);
  int best = found == known.end() ? 0 : found->second;
  for (std::size_t i = from; i < conditions.size(); ++i) {
    Signals fewer = conditions;
    fewer.erase(fewer.begin() + static_cast<std::ptrdiff_t>(i));
    best = std::max(best, impliedFor(known, fewer, i));
  }
  return best;
}

} // namespace

Distances tokenDistances(Task &task, std::span<const TokenFamily> families) {
  const Exclusions exclusions(task);
  Budget budget(projectingWork);
  Distances distances;
  std::map<Signals, int> known;
  const auto addBounds = [&](const Pattern &pattern) {
    const auto projection = project(task, exclusions, pattern, mostTokenStates, budget);
    for (std::size_t number = 0; projection && number < projection->states.size(); ++number) {
      Signals conditions = conditionsOf(task.circuit, pattern, projection->states[number]);
      std::ranges::sort(conditions);
      const int distance = projection->distances[number];
      if (distance <= impliedFor(known, conditions, 0))
        continue;
      known[conditions] = distance;
      distances.bounds.push_back({task.circuit.all(conditions), distance});
    }
    distances.initial = std::max(distances.initial, projection ? projection->initialDistance : 0);
  };

  for (const TokenFamily &family : families) {
    const std::vector<Group> companions =
        companionsOf(task, {family.atoms.begin(), family.atoms.end()});
    // One token is always left out, so that no projection is the problem itself.
    for (std::size_t count = 1; count <= mostTokens && count < family.count; ++count) {
      addBounds({{}, family.atoms, count});
      if (!companions.empty() && (count == 1 || task.actions.size() <= mostActionsForPairs))
        addBounds({companions, family.atoms, count});
    }
  }
  return distances;
}

void encodeDistances(const Distances &distances, Encoder &encoder) {
  Circuit &circuit = encoder.task.circuit;
  int farthest = 0;
  for (const DistanceBound &bound : distances.bounds)
    farthest = std::max(farthest, bound.distance == unreachable ? 0 : bound.distance);

  // These are chosen, and then tied to the rest of the plan, so that each bound is a plain clause.
  Signals left{always};
  Signal oneFewerNext = always;
  for (int steps = 1; steps <= farthest; ++steps) {
    const auto [now, next] = encoder.addChoice(counting("left", steps), stepsLeft);
    encoder.require(Section::Transition, stepsLeft, ~circuit.differ(now, oneFewerNext));
    encoder.require(Section::Goal, stepsLeft, ~now);
    left.push_back(now);
    oneFewerNext = next;
  }
  for (const auto &[condition, distance] : distances.bounds) {
    const bool isDead = distance == unreachable;
    const Signal tooFew = isDead ? always : ~left[static_cast<std::size_t>(distance)];
    encoder.require(Section::Always, isDead ? dead : tooFar, ~circuit.all({condition, tooFew}));
  }
}

} // namespace al2lp::step
