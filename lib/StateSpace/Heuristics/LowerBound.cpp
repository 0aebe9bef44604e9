#include "StateSpace/Heuristics/LowerBound.h"

#include <algorithm>
#include <cmath>
#include <ranges>
#include <set>

namespace al2lp::statespace {
namespace {

using ground::infiniteCost;

constexpr std::int64_t workOfAWire = 3;
constexpr std::size_t bytesOfAWire = 12;
static_assert(TableLookup::mostSums >= ground::TableHeuristics::mostSums);

/// A representative need not be reachable. It satisfies those mutex groups that the symmetries map
/// to each other.
void keepSymmetricMutexes(Task &task, std::span<const ground::Permutation> generators) {
  for (std::size_t before = 0; std::exchange(before, task.mutexes.size()) != task.mutexes.size();) {
    std::set<std::vector<AtomIndex>> groups;
    for (const ground::MutexGroup &group : task.mutexes)
      groups.insert(group.atoms);
    std::erase_if(task.mutexes, [&](const ground::MutexGroup &group) {
      return std::ranges::any_of(generators, [&](const ground::Permutation &generator) {
        std::vector<AtomIndex> image = group.atoms;
        for (AtomIndex &atom : image)
          atom = generator[atom];
        std::ranges::sort(image);
        return !groups.contains(image);
      });
    });
  }
}

} // namespace

LowerBound::LowerBound(const SearchSpace &space, bool countsCosts, bool isEager,
                       engine::Supervisor &supervisor)
    : packing(space.packing()), supervisor(supervisor), memory(supervisor), task(space.task()),
      goal(space.topScore() ? goalWithScore(task, *space.topScore()) : task.objective.goal),
      tables(task, goal, countsCosts), lookup(packing, {}), isEager(isEager) {
  keepSymmetricMutexes(task, space.symmetryGenerators());
  for (const ground::Operator &op : task.operators)
    operatorCosts.push_back(countsCosts ? op.cost.least() : 1);
  ledger.onWork = [&supervisor](std::int64_t work) { supervisor.spend(work); };
  supervisor.spend(100 * static_cast<std::int64_t>(task.circuit.size() + task.operators.size()));
}

std::span<const std::int64_t> LowerBound::lookUp(States states, std::int64_t &work) {
  lookup.findHighest(states, estimates);
  for (std::int64_t &estimate : estimates)
    estimate = tables.costOf(estimate);
  work += lookup.workOfAState() * (std::ssize(estimates) + 8);
  return estimates;
}

std::vector<std::int64_t> LowerBound::estimatesOf(States samples) {
  std::int64_t work = 0;
  lookUp(samples, work);
  supervisor.spend(work);
  return estimates;
}

double LowerBound::improve(States samples, std::int64_t effort, Pace pace) {
  std::vector<ground::Valuation> valuations;
  for (const auto sample : samples | std::views::chunk(packing.words()))
    valuations.push_back(packing.unpack(sample.data()));
  const std::vector<std::int64_t> before = estimatesOf(samples);
  const std::int64_t wires = effort / workOfAWire;
  try {
    const std::size_t oldLookup = TableLookup::bytesFor(tables.sums());
    memory.need(tables.bytes() + oldLookup + (bytesOfAWire * wires));
    tables.improve(valuations, wires, ledger);
    const std::size_t newLookup = TableLookup::bytesFor(tables.sums());
    memory.need(tables.bytes() + oldLookup + newLookup);
    lookup = TableLookup(packing, tables.sums());
    supervisor.spend(static_cast<std::int64_t>(newLookup));
  } catch (const OutOfMemory &) {
    return 0;
  }
  landmarkCutPays = doesLandmarkCutPay(samples, effort / 8, pace);
  const auto risen = std::ranges::count(
      std::views::zip_transform(std::less(), before, estimatesOf(samples)), true);
  return static_cast<double>(risen) / static_cast<double>(before.size());
}

void LowerBound::prepareLandmarkCut(std::int64_t effort) {
  ground::Budget budget({"work of relaxing a task for LM-cut", effort / workOfAWire}, ledger);
  std::optional<ground::Relaxation> relaxation = relax(task, goal, budget);
  if (!relaxation)
    return;
  for (const auto &[id, node] : std::views::enumerate(relaxation->nodes))
    if (node.kind == ground::Relaxation::Kind::Fact)
      factNodes.push_back(static_cast<ground::Relaxation::NodeId>(id));
  landmarkCut.emplace(std::move(*relaxation), operatorCosts);
}

std::int64_t LowerBound::cutLandmarks(const Word *state, std::int64_t &work) {
  holding.clear();
  for (const ground::Relaxation::NodeId id : factNodes)
    if (const Signal fact = landmarkCut->relaxation().nodes[id].signal;
        packing.holds(state, fact.gate() - 1) != fact.isNegated())
      holding.push_back(id);
  work += 3 * std::ssize(factNodes);
  return landmarkCut->estimate(holding, work).value_or(infiniteCost);
}

/// Each step that an estimate gains is taken to divide the expansions by a constant.
bool LowerBound::doesLandmarkCutPay(States samples, std::int64_t effort, Pace pace) {
  if (!landmarkCut)
    prepareLandmarkCut(effort);
  if (!landmarkCut || operatorCosts.empty())
    return false;
  if (isEager)
    return true;
  std::vector<std::int64_t> costs = operatorCosts;
  const auto median = costs.begin() + (std::ssize(costs) / 2);
  std::ranges::nth_element(costs, median);
  const auto step = static_cast<double>(std::max<std::int64_t>(*median, 1));
  constexpr double mostStepsGained = 8;

  std::int64_t work = 0;
  double count = 0;
  double gain = 0;
  for (const auto &[sample, known] :
       std::views::zip(samples | std::views::chunk(packing.words()), estimatesOf(samples))) {
    if (known == infiniteCost || work > effort)
      continue;
    const auto more = static_cast<double>(cutLandmarks(sample.data(), work) - known);
    gain += std::clamp(more / step, 0.0, mostStepsGained);
    ++count;
  }
  supervisor.spend(work);
  const double growth = std::clamp(pace.successorsOfAState / 2, 2.0, 16.0);
  return count > 0 && std::pow(growth, gain / count) >
                          1 + (static_cast<double>(work) / count / pace.workOfAnExpansion);
}

} // namespace al2lp::statespace
