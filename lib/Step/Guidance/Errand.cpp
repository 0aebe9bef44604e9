#include "Step/Guidance/Errand.h"

#include "Step/Guidance/Clock.h"
#include "Step/Guidance/Companions.h"
#include "Step/Guidance/Landmarks.h"
#include "Step/Guidance/Projection.h"

#include <algorithm>

namespace al2lp::step {
namespace {

constexpr std::int64_t projectingWork = 20'000'000;
constexpr std::size_t mostWiresForUnits = 2'000;
constexpr std::size_t mostStates = 4'000;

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
std::optional<Errand> errandOf(const Task &task, const Exclusions &exclusions, Errand errand,
                               std::vector<Group> companions, Budget &budget) {
  const Group &subject = errand.subject;
  const std::size_t values = errand.isFamily ? subject.atoms.size() : subject.valueCount();
  companions.resize(values > 2 && !errand.isFamily ? companions.size() : 0);
  const std::size_t width = companions.size() + 1;
  Pattern pattern{std::move(companions)};
  if (errand.isFamily)
    pattern = {{}, subject.atoms, 1};
  else
    pattern.variables.push_back(subject);
  const auto projection = project(task, exclusions, pattern, mostStates, budget);
  if (!projection)
    return std::nullopt;
  errand.distances = changesNeeded(*projection, width, values);
  int farthest = 0;
  for (const int distance : errand.distances)
    farthest = std::max(farthest, distance == unreachable ? 0 : distance);
  // A dead value may count as any distance, since no plan passes it.
  std::ranges::replace(errand.distances, unreachable, farthest);

  for (std::size_t value = 0; value < errand.distances.size(); ++value)
    if (errand.isFamily ? task.atoms[subject.atoms[value]].initial
                        : value == initialValue(task, subject))
      errand.initial += errand.distances[value];
  errand.writers = writersOf(task, subject);
  const bool isSmall = static_cast<std::size_t>(farthest) * values <= mostWiresForUnits;
  return farthest > 0 && isSmall ? std::optional(errand) : std::nullopt;
}

} // namespace

std::vector<Errand> findErrands(const Task &task, std::span<const TokenFamily> families) {
  const Exclusions exclusions(task);
  const std::vector<AtomIndex> ofGoal = supportOf(task, {&task.goal, 1});
  std::vector<Errand> subjects;
  for (const TokenFamily &family : families)
    subjects.push_back({{family.atoms}, true});
  for (const Group &variable : variablesOf(task))
    if (std::ranges::find_first_of(variable.atoms, ofGoal) != variable.atoms.end() &&
        !isClock(task, variable))
      subjects.push_back({variable});

  std::set<AtomIndex> ofSubjects;
  for (const Errand &subject : subjects)
    ofSubjects.insert(subject.subject.atoms.begin(), subject.subject.atoms.end());
  const std::vector<Group> companions = companionsOf(task, ofSubjects);
  Budget budget(projectingWork);
  std::vector<Errand> errands;
  for (const Errand &subject : subjects)
    if (std::optional<Errand> errand = errandOf(task, exclusions, subject, companions, budget))
      errands.push_back(std::move(*errand));
  return errands;
}

std::vector<Unit> unitsOf(Circuit &circuit, const Errand &errand, const Signals &next) {
  const std::vector<AtomIndex> &atoms = errand.subject.atoms;
  std::vector<Unit> units;
  for (int level = 1; level <= std::ranges::max(errand.distances); ++level) {
    const auto isFar = [&](std::size_t value) { return errand.distances[value] >= level; };
    const auto farCount = static_cast<std::size_t>(
        std::ranges::count_if(errand.distances, [&](int distance) { return distance >= level; }));
    // A variable is far where it is not near; the shorter list will do, if it can be written.
    const bool byNear = !errand.isFamily && (errand.subject.exactlyOne ? farCount * 2 > atoms.size()
                                                                       : isFar(atoms.size()));
    Signals before;
    Signals after;
    for (std::size_t value = 0; value < atoms.size(); ++value)
      if (isFar(value) != byNear) {
        const Signal now = signalOf(atoms[value]);
        const Signal then = next[atoms[value]];
        before.push_back(errand.isFamily ? circuit.all({now, ~then}) : now);
        after.push_back(errand.isFamily ? circuit.all({~now, then}) : then);
      }
    units.push_back({circuit.any(before).negatedIf(byNear), circuit.any(after).negatedIf(byNear)});
  }
  return units;
}

} // namespace al2lp::step
