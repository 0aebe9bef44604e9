#include "Step/Workload.h"

#include "Step/Clock.h"
#include "Step/Companions.h"
#include "Step/Landmarks.h"
#include "Step/Projection.h"
#include "Step/Prover.h"
#include "Step/Transition.h"

#include <algorithm>
#include <ctime>
#include <map>
#include <numeric>

namespace al2lp::step {
namespace {

constexpr std::int64_t projectingWork = 20'000'000;
constexpr std::int64_t landmarkWork = 30'000'000;
constexpr std::size_t mostStates = 4'000;
constexpr std::size_t roundsSampled = 24;

/// How often the last part of each abstract state must still change.
std::vector<int> changesNeeded(const Projection &projection, std::size_t width,
                               std::size_t values) {
  const auto valueIn = [&](std::size_t state) { return projection.states[state].back(); };
  const auto hasValue = [&](std::size_t state) { return projection.states[state].size() == width; };
  std::vector<std::set<std::size_t>> sources(values);
  std::vector<int> distances(values, unreachable);
  std::vector<std::size_t> queue;
  const auto reach = [&](std::size_t value, int distance) {
    if (distances[value] == unreachable) {
      distances[value] = distance;
      queue.push_back(value);
    }
  };
  for (std::size_t state = 0; state < projection.states.size(); ++state) {
    if (!hasValue(state))
      continue;
    if (projection.distances[state] == 0)
      reach(valueIn(state), 0);
    for (const std::uint32_t source : projection.predecessors[state])
      sources[valueIn(state)].insert(valueIn(source));
  }
  for (std::size_t next = 0; next < queue.size(); ++next)
    for (const std::size_t source : sources[queue[next]])
      reach(source, distances[queue[next]] + 1);
  return distances;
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
  return farthest > 0 ? std::optional(errand) : std::nullopt;
}

/// For each sampled step, the lanes in which an errand gets shorter.
std::vector<Lanes> sampledProgress(const Errand &errand,
                                   std::span<const std::pair<States, States>> steps) {
  const std::vector<AtomIndex> &atoms = errand.subject.atoms;
  const int withNone = errand.distances.size() > atoms.size() ? errand.distances.back() : 0;
  std::vector<Lanes> progress;
  for (const auto &[before, after] : steps) {
    std::array<int, laneCount> gain{};
    for (std::size_t value = 0; value < atoms.size(); ++value) {
      const Lanes was = before[atoms[value]].surely;
      forEachLane(was ^ after[atoms[value]].surely, [&](std::size_t bit) {
        gain[bit] += (errand.distances[value] - withNone) * ((was & lane(bit)) != 0 ? 1 : -1);
      });
    }
    progress.push_back(0);
    for (std::size_t bit = 0; bit < laneCount; ++bit)
      progress.back() |= gain[bit] > 0 ? lane(bit) : 0;
  }
  return progress;
}

/// What like errands have in common: their atoms' name, and the arguments in which those differ.
using Kind = std::tuple<bool, Name, std::vector<bool>>;

Kind kindOf(const Task &task, const Errand &errand) {
  const Term first = fluentOf(task.atoms[errand.subject.atoms.front()]);
  const Term last = fluentOf(task.atoms[errand.subject.atoms.back()]);
  std::vector<bool> differs;
  for (std::size_t i = 0; i < std::min(first.arguments().size(), last.arguments().size()); ++i)
    differs.push_back(first.arguments()[i] != last.arguments()[i]);
  return {errand.isFamily, first.name(), differs};
}

/// Errands of which no two progress together in a sample: the best kind, and what fits beside it.
std::vector<Errand> compatible(const Task &task, std::vector<Errand> errands,
                               const std::vector<States> &samples) {
  Simulator simulator(task);
  std::vector<std::pair<States, States>> steps;
  for (std::size_t round = 0; round < roundsSampled; ++round) {
    const States &states = samples[round * samples.size() / roundsSampled];
    simulator.enter(states);
    steps.emplace_back(states, simulator.after(simulator.choose()));
  }
  std::vector<std::vector<Lanes>> progress;
  for (const Errand &errand : errands)
    progress.push_back(sampledProgress(errand, steps));
  const auto clash = [&](std::size_t a, std::size_t b) {
    return !std::ranges::equal(progress[a], progress[b],
                               [](Lanes x, Lanes y) { return (x & y) == 0; });
  };

  const auto extend = [&](std::vector<std::size_t> &taken, std::span<const std::size_t> offered) {
    for (const std::size_t a : offered)
      if (std::ranges::none_of(taken, [&](std::size_t b) { return a == b || clash(a, b); }))
        taken.push_back(a);
  };

  std::vector<std::size_t> order(errands.size());
  std::iota(order.begin(), order.end(), 0);
  std::vector<std::ptrdiff_t> rivals;
  for (const std::size_t a : order)
    rivals.push_back(std::ranges::count_if(order, [&](std::size_t b) { return clash(a, b); }));
  std::ranges::stable_sort(order, {}, [&](std::size_t a) { return rivals[a]; });
  std::map<Kind, std::vector<std::size_t>> byKind;
  for (const std::size_t a : order)
    extend(byKind[kindOf(task, errands[a])], {&a, 1});

  const auto worth = [&](const std::vector<std::size_t> &taken) {
    std::pair total(0, 0);
    for (const std::size_t a : taken)
      total = {total.first + errands[a].initial,
               total.second + (errands[a].subject.exactlyOne ? 1 : 0)};
    return total;
  };
  std::vector<std::size_t> best;
  for (const auto &[kind, taken] : byKind)
    if (best.empty() || worth(taken) > worth(best))
      best = taken;
  std::erase_if(order, [&](std::size_t a) { return errands[a].initial == 0; });
  extend(best, order);
  std::vector<Errand> chosen;
  chosen.reserve(best.size());
  for (const std::size_t a : best)
    chosen.push_back(std::move(errands[a]));
  return chosen;
}

/// Whether each errand is a variable with writers of its own, which it then records.
bool claimWriters(const Task &task, std::vector<Errand> &errands) {
  std::vector<bool> claimed(task.actions.size());
  for (Errand &errand : errands) {
    errand.writers = writersOf(task, errand.subject);
    for (const ActionIndex writer : errand.writers) {
      if (errand.isFamily || claimed[writer])
        return false;
      claimed[writer] = true;
    }
  }
  return true;
}

/// Drops each errand that a step might shorten by two, or together with an earlier one.
void keepProvable(Task &task, std::vector<Errand> &errands) {
  Circuit &circuit = task.circuit;
  Transition step = Transition::ofOneAction(task);
  const Signal isPossible = step.isPossible();
  Signal earlierProgress = never;
  std::vector<Claim> claims;
  for (const Errand &errand : errands) {
    Signals done{earlierProgress};
    for (const auto &[before, after] : unitsOf(circuit, errand, step.next()))
      done.push_back(circuit.all({before, ~after}));
    earlierProgress = circuit.any(done);
    Signals departures;
    Signals leftOver;
    for (std::size_t i = 0; errand.isFamily && i < errand.distances.size(); ++i) {
      const AtomIndex atom = errand.subject.atoms[i];
      departures.push_back(circuit.all({signalOf(atom), ~step.next()[atom]}));
      leftOver.push_back(errand.distances[i] > 0 ? signalOf(atom) : never);
    }
    const Signal isGradual = circuit.all({circuit.atMostOne(done), circuit.atMostOne(departures)});
    claims.push_back({circuit.all({circuit.any({~isPossible, isGradual}),
                                   ~circuit.all({task.goal, circuit.any(leftOver)})})});
  }
  const std::vector<bool> proved = prove(circuit, knownOfStates(task), claims);
  std::size_t next = 0;
  std::erase_if(errands, [&](const Errand &) { return !proved[next++]; });
}

} // namespace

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

Workload findWorkload(Task &task, std::span<const TokenFamily> families,
                      const std::vector<States> &samples) {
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
  Workload workload{compatible(task, std::move(errands), samples)};
  if (getenv("DBG"))
    fprintf(stderr, "%7.1f errands %zu\n", clock() / 1000., workload.errands.size());

  workload.hasOwnWriters = claimWriters(task, workload.errands);
  if (workload.hasOwnWriters) {
    Simulator simulator(task);
    Budget relaxing(getenv("NOLM") ? -1 : landmarkWork);
    for (Errand &errand : workload.errands)
      if (const int writes = fewestWrites(task, exclusions, simulator, errand.subject, relaxing);
          writes > errand.initial)
        errand.initial = errand.writes = writes;
  } else {
    keepProvable(task, workload.errands);
  }
  for (const Errand &errand : workload.errands)
    workload.initial += errand.initial;
  if (getenv("DBG"))
    fprintf(stderr, "h %d\n", workload.initial);
  return workload;
}

} // namespace al2lp::step
