#include "Step/Guidance/Workload.h"

#include "Step/Circuit/Prover.h"
#include "Step/Guidance/Landmarks.h"
#include "Step/Task/Transition.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <ranges>

namespace al2lp::step {
namespace {

constexpr std::int64_t landmarkWork = 30'000'000;
constexpr std::size_t roundsSampled = 24;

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

/// Whether no two of the errands share a writer, and none is a family.
template <class Errands> bool haveOwnWriters(const Task &task, const Errands &errands) {
  std::vector<bool> claimed(task.actions.size());
  for (const Errand &errand : errands)
    for (const ActionIndex writer : errand.writers) {
      if (errand.isFamily || claimed[writer])
        return false;
      claimed[writer] = true;
    }
  return true;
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
  progress.reserve(errands.size());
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
  rivals.reserve(order.size());
  for (const std::size_t a : order)
    rivals.push_back(std::ranges::count_if(order, [&](std::size_t b) { return clash(a, b); }));
  std::ranges::stable_sort(order, {}, [&](std::size_t a) { return rivals[a]; });
  std::map<Kind, std::vector<std::size_t>> byKind;
  for (const std::size_t a : order)
    extend(byKind[kindOf(task, errands[a])], {&a, 1});

  const auto errandsAt = [&](const std::vector<std::size_t> &taken) {
    return taken | std::views::transform([&](std::size_t a) -> Errand & { return errands[a]; });
  };
  // Errands with their own writers need no proof, and can also count the writes that they need.
  const auto areIndependent = [&](const std::vector<std::size_t> &taken) {
    return taken.size() > 2 && haveOwnWriters(task, errandsAt(taken));
  };
  std::vector<std::size_t> best;
  int bestWorth = -1;
  for (const auto &[kind, taken] : byKind) {
    int worth = 0;
    for (const Errand &errand : errandsAt(taken))
      worth += errand.initial;
    worth *= areIndependent(taken) ? 2 : 1;
    if (worth > bestWorth)
      std::tie(best, bestWorth) = std::pair(taken, worth);
  }
  std::erase_if(order, [&](std::size_t a) { return errands[a].initial == 0; });
  if (!areIndependent(best))
    extend(best, order);
  const auto chosen = errandsAt(best);
  return {chosen.begin(), chosen.end()};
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

Workload findWorkload(Task &task, std::span<const TokenFamily> families,
                      const std::vector<States> &samples) {
  const Exclusions exclusions(task);
  Workload workload{compatible(task, findErrands(task, families), samples)};

  // A solver finds the distance of a lone variable by propagation.
  if (workload.errands.size() == 1 && !workload.errands.front().isFamily)
    return {};
  workload.hasOwnWriters = haveOwnWriters(task, workload.errands);
  if (workload.hasOwnWriters) {
    Simulator simulator(task);
    Budget relaxing(landmarkWork);
    for (Errand &errand : workload.errands)
      if (const int writes = fewestWrites(task, exclusions, simulator, errand.subject, relaxing);
          writes > errand.initial)
        errand.initial = errand.writes = writes;
  } else {
    keepProvable(task, workload.errands);
  }
  for (const Errand &errand : workload.errands)
    workload.initial += errand.initial;
  return workload;
}

} // namespace al2lp::step
