#include "Ground/Heuristics/ProjectionHeuristic.h"

#include "Ground/Heuristics/Clock.h"
#include "Ground/Heuristics/Companions.h"
#include "Ground/Heuristics/Projection.h"
#include "Ground/Heuristics/WriteLandmarks.h"

#include <algorithm>

namespace al2lp::ground {
namespace {

/// How often the last part of each abstract state must still change.
std::vector<int> changesNeeded(const Projection &projection, std::size_t width,
                               std::size_t values) {
  const auto valueIn = [&](std::size_t state) { return projection.states[state].back(); };
  const auto hasValue = [&](std::size_t state) { return projection.states[state].size() == width; };
  Predecessors sources(values);
  std::vector<std::uint32_t> goals;
  for (std::size_t state = 0; state < projection.states.size(); ++state) {
    if (!hasValue(state))
      continue;
    if (projection.distances[state] == 0)
      goals.push_back(valueIn(state));
    for (const std::uint32_t source : projection.predecessors[state])
      sources[valueIn(state)].push_back(valueIn(source));
  }
  return distancesTo(std::move(goals), sources);
}

/// The companions only show which changes are possible.
std::optional<ProjectionHeuristic> heuristicOf(const Task &task, const Exclusions &exclusions,
                                               ProjectionHeuristic part,
                                               std::vector<MutexGroup> companions, Budget &budget) {
  const MutexGroup &subject = part.subject;
  const std::size_t values = part.isFamily ? subject.atoms.size() : subject.valueCount();
  companions.resize(values > 2 && !part.isFamily ? companions.size() : 0);
  const std::size_t width = companions.size() + 1;
  Pattern pattern{std::move(companions)};
  if (part.isFamily)
    pattern = {{}, subject.atoms, 1};
  else
    pattern.variables.push_back(subject);
  const auto projection = project(task, exclusions, pattern, limit::projectionStates, budget);
  if (!projection)
    return std::nullopt;
  part.distances = changesNeeded(*projection, width, values);
  int farthest = 0;
  for (const int distance : part.distances)
    farthest = std::max(farthest, distance == unreachable ? 0 : distance);
  // A dead value may count as any distance, since no plan passes it.
  std::ranges::replace(part.distances, unreachable, farthest);

  for (std::size_t value = 0; value < part.distances.size(); ++value)
    if (part.isFamily ? task.atoms[subject.atoms[value]].startsTrue()
                      : value == initialValue(task, subject))
      part.initial += part.distances[value];
  budget.spend(task.operators.size());
  part.writers = writersOf(task, subject);
  const bool isSmall =
      budget.ledger().allows(limit::wiresForDistances, static_cast<std::size_t>(farthest) * values);
  return farthest > 0 && isSmall ? std::optional(part) : std::nullopt;
}

} // namespace

std::vector<ProjectionHeuristic>
findProjectionHeuristics(const Task &task, std::span<const TokenFamily> families, Ledger &ledger) {
  const Exclusions exclusions(task);
  const std::vector<AtomIndex> ofGoal = supportOf(task, {&task.objective.goal, 1});
  std::vector<ProjectionHeuristic> subjects;
  for (const TokenFamily &family : families)
    subjects.push_back({{family.atoms}, true});
  for (const MutexGroup &variable : patternVariables(task))
    if (std::ranges::find_first_of(variable.atoms, ofGoal) != variable.atoms.end() &&
        !isClock(task, variable))
      subjects.push_back({variable});

  std::set<AtomIndex> ofSubjects;
  for (const ProjectionHeuristic &subject : subjects)
    ofSubjects.insert(subject.subject.atoms.begin(), subject.subject.atoms.end());
  const std::vector<MutexGroup> companions = companionsOf(task, ofSubjects);
  Budget budget(limit::projecting, ledger);
  std::vector<ProjectionHeuristic> parts;
  for (const ProjectionHeuristic &subject : subjects)
    if (std::optional<ProjectionHeuristic> part =
            heuristicOf(task, exclusions, subject, companions, budget))
      parts.push_back(std::move(*part));
  return parts;
}

std::vector<Unit> unitsOf(Circuit &circuit, const ProjectionHeuristic &part, const Signals &next) {
  const std::vector<AtomIndex> &atoms = part.subject.atoms;
  std::vector<Unit> units;
  for (int level = 1; level <= std::ranges::max(part.distances); ++level) {
    const auto isFar = [&](std::size_t value) { return part.distances[value] >= level; };
    const auto farCount = static_cast<std::size_t>(
        std::ranges::count_if(part.distances, [&](int distance) { return distance >= level; }));
    // A variable is far where it is not near; the shorter list will do, if it can be written.
    const bool byNear = !part.isFamily && (part.subject.exactlyOne ? farCount * 2 > atoms.size()
                                                                   : isFar(atoms.size()));
    Signals before;
    Signals after;
    for (std::size_t value = 0; value < atoms.size(); ++value)
      if (isFar(value) != byNear) {
        const Signal now = signalOf(atoms[value]);
        const Signal then = next[atoms[value]];
        before.push_back(part.isFamily ? circuit.all({now, ~then}) : now);
        after.push_back(part.isFamily ? circuit.all({~now, then}) : then);
      }
    units.push_back({circuit.any(before).negatedIf(byNear), circuit.any(after).negatedIf(byNear)});
  }
  return units;
}

} // namespace al2lp::ground
