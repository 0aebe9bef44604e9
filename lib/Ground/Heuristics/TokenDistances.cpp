#include "Ground/Heuristics/TokenDistances.h"

#include "Ground/Heuristics/Companions.h"

#include <algorithm>
#include <map>

namespace al2lp::ground {
namespace {

Signals partsOf(Circuit &circuit, const Pattern &pattern, const AbstractState &state) {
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

Distances tokenDistances(Task &task, std::span<const TokenFamily> families, Ledger &ledger) {
  const Exclusions exclusions(task);
  Budget budget(limit::tokenDistances, ledger);
  Distances distances;
  std::map<Signals, int> known;
  const auto addBounds = [&](const Pattern &pattern) {
    const auto projection = project(task, exclusions, pattern, limit::tokenStates, budget);
    for (std::size_t number = 0; projection && number < projection->states.size(); ++number) {
      Signals conditions = partsOf(task.circuit, pattern, projection->states[number]);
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
    const std::vector<MutexGroup> companions =
        companionsOf(task, {family.atoms.begin(), family.atoms.end()});
    // One token is always left out, so that no projection is the problem itself.
    for (std::size_t count = 1; count <= limit::tokensInAPattern && count < family.count; ++count) {
      addBounds({{}, family.atoms, count});
      if (!companions.empty() && (count == 1 || ledger.allows({"operators for pairs of tokens",
                                                               limit::operatorsForTokenPairs},
                                                              task.operators.size())))
        addBounds({companions, family.atoms, count});
    }
  }
  return distances;
}

} // namespace al2lp::ground
