#include "Ground/Heuristics/AdditiveHeuristic.h"

#include "Ground/Circuit/Houdini.h"
#include "Ground/Heuristics/WriteLandmarks.h"
#include "Ground/Task/Transition.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <ranges>

namespace al2lp::ground {
namespace {

constexpr std::size_t roundsSampled = 24;

/// For each sampled step, the lanes in which a part gets shorter.
std::vector<Lanes> sampledProgress(const ProjectionHeuristic &part,
                                   std::span<const std::pair<States, States>> steps) {
  const std::vector<AtomIndex> &atoms = part.subject.atoms;
  const int withNone = part.distances.size() > atoms.size() ? part.distances.back() : 0;
  std::vector<Lanes> progress;
  for (const auto &[before, after] : steps) {
    std::array<int, laneCount> gain{};
    for (std::size_t value = 0; value < atoms.size(); ++value) {
      const Lanes was = before[atoms[value]].surely;
      forEachLane(was ^ after[atoms[value]].surely, [&](std::size_t bit) {
        gain[bit] += (part.distances[value] - withNone) * ((was & lane(bit)) != 0 ? 1 : -1);
      });
    }
    progress.push_back(0);
    for (std::size_t bit = 0; bit < laneCount; ++bit)
      progress.back() |= gain[bit] > 0 ? lane(bit) : 0;
  }
  return progress;
}

/// Whether no two of the parts share a writer, and none is a family.
template <class Parts> bool haveOwnWriters(const Task &task, const Parts &parts) {
  std::vector<bool> claimed(task.operators.size());
  for (const ProjectionHeuristic &part : parts)
    for (const OperatorIndex writer : part.writers) {
      if (part.isFamily || claimed[writer])
        return false;
      claimed[writer] = true;
    }
  return true;
}

/// What like parts have in common: their atoms' name, and the arguments in which those differ.
using Kind = std::tuple<bool, Name, std::vector<bool>>;

Kind kindOf(const Task &task, const ProjectionHeuristic &part) {
  const Term first = task.atoms[part.subject.atoms.front()].name;
  const Term last = task.atoms[part.subject.atoms.back()].name;
  std::vector<bool> differs;
  for (std::size_t i = 0; i < std::min(first.arguments().size(), last.arguments().size()); ++i)
    differs.push_back(first.arguments()[i] != last.arguments()[i]);
  return {part.isFamily, first.name(), differs};
}

/// Parts of which no two progress together in a sample: the best kind, and what fits beside it.
std::vector<ProjectionHeuristic> compatible(const Task &task,
                                            std::vector<ProjectionHeuristic> parts,
                                            const std::vector<States> &samples) {
  Simulator simulator(task);
  std::vector<std::pair<States, States>> steps;
  for (std::size_t round = 0; round < roundsSampled; ++round) {
    const States &states = samples[round * samples.size() / roundsSampled];
    simulator.enter(states);
    steps.emplace_back(states, simulator.after(simulator.choose()));
  }
  std::vector<std::vector<Lanes>> progress;
  progress.reserve(parts.size());
  for (const ProjectionHeuristic &part : parts)
    progress.push_back(sampledProgress(part, steps));
  const auto clash = [&](std::size_t a, std::size_t b) {
    return !std::ranges::equal(progress[a], progress[b],
                               [](Lanes x, Lanes y) { return (x & y) == 0; });
  };

  const auto extend = [&](std::vector<std::size_t> &taken, std::span<const std::size_t> offered) {
    for (const std::size_t a : offered)
      if (std::ranges::none_of(taken, [&](std::size_t b) { return a == b || clash(a, b); }))
        taken.push_back(a);
  };

  std::vector<std::size_t> order(parts.size());
  std::ranges::iota(order, 0);
  std::vector<std::ptrdiff_t> rivals;
  rivals.reserve(order.size());
  for (const std::size_t a : order)
    rivals.push_back(std::ranges::count_if(order, [&](std::size_t b) { return clash(a, b); }));
  std::ranges::stable_sort(order, {}, [&](std::size_t a) { return rivals[a]; });
  std::map<Kind, std::vector<std::size_t>> byKind;
  for (const std::size_t a : order)
    extend(byKind[kindOf(task, parts[a])], {&a, 1});

  const auto partsAt = [&](const std::vector<std::size_t> &taken) {
    return taken |
           std::views::transform([&](std::size_t a) -> ProjectionHeuristic & { return parts[a]; });
  };
  // Parts with their own writers need no proof, and can also count the writes that they need.
  const auto areIndependent = [&](const std::vector<std::size_t> &taken) {
    return taken.size() > 2 && haveOwnWriters(task, partsAt(taken));
  };
  std::vector<std::size_t> best;
  int bestWorth = -1;
  for (const auto &[kind, taken] : byKind) {
    int worth = 0;
    for (const ProjectionHeuristic &part : partsAt(taken))
      worth += part.initial;
    worth *= areIndependent(taken) ? 2 : 1;
    if (worth > bestWorth)
      std::tie(best, bestWorth) = std::pair(taken, worth);
  }
  std::erase_if(order, [&](std::size_t a) { return parts[a].initial == 0; });
  if (!areIndependent(best))
    extend(best, order);
  const auto chosen = partsAt(best);
  return {chosen.begin(), chosen.end()};
}

/// Drops each part that a step might shorten by two, or together with an earlier one.
void keepProvable(Task &task, std::vector<ProjectionHeuristic> &parts, Ledger &ledger) {
  Circuit &circuit = task.circuit;
  Transition step = Transition::ofOneAction(task);
  const Signal isPossible = step.isPossible();
  Signal earlierProgress = never;
  std::vector<Conjecture> conjectures;
  for (const ProjectionHeuristic &part : parts) {
    Signals done{earlierProgress};
    for (const auto &[before, after] : unitsOf(circuit, part, step.next()))
      done.push_back(circuit.all({before, ~after}));
    earlierProgress = circuit.any(done);
    Signals departures;
    Signals leftOver;
    for (std::size_t i = 0; part.isFamily && i < part.distances.size(); ++i) {
      const AtomIndex atom = part.subject.atoms[i];
      departures.push_back(circuit.all({signalOf(atom), ~step.next()[atom]}));
      leftOver.push_back(part.distances[i] > 0 ? signalOf(atom) : never);
    }
    const Signal isGradual = circuit.all({circuit.atMostOne(done), circuit.atMostOne(departures)});
    conjectures.push_back(
        {circuit.all({circuit.any({~isPossible, isGradual}),
                      ~circuit.all({task.objective.goal, circuit.any(leftOver)})})});
  }
  const std::vector<bool> proved = prove(circuit, knownOfStates(task), conjectures, ledger);
  std::size_t next = 0;
  std::erase_if(parts, [&](const ProjectionHeuristic &) { return !proved[next++]; });
}

} // namespace

AdditiveHeuristic findAdditiveHeuristic(Task &task, std::span<const TokenFamily> families,
                                        const std::vector<States> &samples, Ledger &ledger) {
  const Exclusions exclusions(task);
  AdditiveHeuristic heuristic{
      compatible(task, findProjectionHeuristics(task, families, ledger), samples)};

  // A solver finds the distance of a lone variable by propagation.
  if (heuristic.parts.size() == 1 && !heuristic.parts.front().isFamily)
    return {};
  heuristic.hasOwnWriters = haveOwnWriters(task, heuristic.parts);
  if (heuristic.hasOwnWriters) {
    Simulator simulator(task);
    Budget relaxing(limit::landmarks, ledger);
    for (ProjectionHeuristic &part : heuristic.parts)
      if (const int writes = fewestWrites(task, exclusions, simulator, part.subject, relaxing);
          writes > part.initial)
        part.initial = part.writes = writes;
  } else {
    keepProvable(task, heuristic.parts, ledger);
  }
  for (const ProjectionHeuristic &part : heuristic.parts)
    heuristic.initial += part.initial;
  return heuristic;
}

} // namespace al2lp::ground
