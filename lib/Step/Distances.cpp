#include "Step/Distances.h"

#include "Step/Companions.h"
#include "Step/Landmarks.h"

#include <algorithm>
#include <map>
#include <set>

namespace al2lp::step {
namespace {

constexpr std::int64_t projectingWork = 30'000'000;
constexpr std::size_t mostTokenStates = 20'000;
/// Nearly every state of such a projection becomes a constraint, at every step.
const std::size_t mostVariableStates = getenv("PDB") ? atoi(getenv("PDB")) : 4'200;

constexpr Purpose stepsLeft{"steps_left", "How many steps are left after a state."};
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

/// A bound for each choice of the first few variables that says more than that of one fewer.
std::vector<DistanceBound> boundsByPrefix(Circuit &circuit, const Pattern &pattern,
                                          const Projection &projection) {
  std::map<AbstractState, int> least;
  for (std::size_t number = 0; number < projection.states.size(); ++number)
    for (std::size_t length = 1; length <= pattern.variables.size(); ++length) {
      int &distance =
          least.try_emplace(projection.states[number].substr(0, length), unreachable).first->second;
      distance = std::min(distance, projection.distances[number]);
    }
  std::vector<DistanceBound> bounds;
  for (const auto &[prefix, distance] : least) {
    if (distance <= (prefix.size() == 1 ? 0 : least.at(prefix.substr(0, prefix.size() - 1))))
      continue;
    Signal condition = always;
    for (const Signal value : conditionsOf(circuit, pattern, prefix))
      condition = circuit.all({condition, value});
    bounds.push_back({condition, distance});
  }
  return bounds;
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
    if (getenv("DBG") && projection)
      fprintf(stderr, "tokens %zu comp %zu states %zu h %d bounds %zu\n", pattern.tokenCount,
              pattern.variables.size(), projection->states.size(), projection->initialDistance,
              distances.bounds.size());
  };

  const size_t mostTokens = getenv("TOK") ? atoi(getenv("TOK")) : 2;
  for (const TokenFamily &family : families) {
    const std::vector<Group> companions =
        companionsOf(task, {family.atoms.begin(), family.atoms.end()});
    // One token is always left out, so that no projection is the problem itself.
    for (std::size_t count = 1; count <= mostTokens && count < family.count; ++count) {
      addBounds({{}, family.atoms, count});
      if (!companions.empty() && companions.size() < 2)
        addBounds({companions, family.atoms, count});
    }
  }
  return distances;
}

Distances variableDistances(Task &task, const Workload &workload) {
  std::vector<const Errand *> errands;
  std::set<AtomIndex> atoms;
  for (const Errand &errand : workload.errands)
    if (!errand.isFamily) {
      errands.push_back(&errand);
      atoms.insert(errand.subject.atoms.begin(), errand.subject.atoms.end());
    }
  std::ranges::stable_sort(errands, {}, [](const Errand *errand) {
    return std::pair(errand->subject.valueCount(), -errand->initial);
  });
  // A third is always left out, so that no projection is the problem itself.
  errands.resize(errands.size() * 2 / 3);

  const Exclusions exclusions(task);
  Budget budget(projectingWork / 3);
  Pattern pattern{companionsOf(task, atoms)};
  std::optional<Projection> largest;
  int sum = 0;
  for (const Errand *errand : errands) {
    pattern.variables.push_back(errand->subject);
    std::optional<Projection> larger =
        project(task, exclusions, pattern, mostVariableStates, budget);
    if (!larger) {
      pattern.variables.pop_back();
      break;
    }
    largest = std::move(larger);
    sum += errand->initial;
  }
  if (getenv("DBG") && largest)
    fprintf(stderr, "vars %zu states %zu h %d sum %d\n", pattern.variables.size(),
            largest->states.size(), largest->initialDistance, sum);
  if (!largest || largest->initialDistance <= std::max(sum, workload.initial * 2 / 3))
    return {};

  std::set<ActionIndex> counted;
  for (const Group &variable : pattern.variables)
    std::ranges::copy(writersOf(task, variable), std::inserter(counted, counted.end()));
  return {boundsByPrefix(task.circuit, pattern, *largest),
          {counted.begin(), counted.end()},
          largest->initialDistance};
}

void encodeDistances(const Distances &distances, std::string_view counter, Encoder &encoder) {
  Circuit &circuit = encoder.task.circuit;
  int farthest = 0;
  for (const DistanceBound &bound : distances.bounds)
    farthest = std::max(farthest, bound.distance == unreachable ? 0 : bound.distance);
  const bool allCount = distances.counted.empty() ||
                        distances.counted.size() == encoder.task.actions.size() || getenv("ALLC");
  const Signal counts = allCount ? always : encoder.transition.takesOneOf(distances.counted);

  // These are chosen, and then tied to the rest of the plan, so that each bound is a plain clause.
  Signals left{always};
  Signal oneFewerNext = always;
  for (int steps = 1; steps <= farthest; ++steps) {
    const auto [now, next] = encoder.addChoice(counting(counter, steps), stepsLeft);
    const Signal follows =
        allCount ? oneFewerNext : circuit.any({next, circuit.all({counts, oneFewerNext})});
    encoder.require(Section::Transition, stepsLeft, ~circuit.differ(now, follows));
    encoder.require(Section::Goal, stepsLeft, ~now);
    if (!allCount)
      encoder.require(Section::Transition, stepsLeft, ~circuit.all({now, ~oneFewerNext}));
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
