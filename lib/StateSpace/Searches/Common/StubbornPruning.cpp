#include "StateSpace/Searches/Common/StubbornPruning.h"

#include <cmath>

namespace al2lp::statespace {
namespace {

constexpr std::int64_t workOfATrial = 1'000'000;
/// What is dropped at one step is dropped with all that follows it, for about so many steps.
constexpr double depthOfASaving = 6;

} // namespace

StubbornPruning::StubbornPruning(const SearchSpace &space, const ground::FactoredTask &task,
                                 const ground::FactoredCondition &goal)
    : packing(space.packing()), sets(task, goal), keepers(space.task().operators.size()) {}

void StubbornPruning::prune(States batch, Successors &successors) {
  std::int64_t done = 2 * std::ssize(keepers);
  std::ranges::fill(keepers, std::bitset<batchSize>());
  for (std::size_t lane = 0; lane * packing.words() < batch.size(); ++lane) {
    const ground::Valuation values = packing.unpack(&batch[lane * packing.words()]);
    sets.forEachKept(values, [&](std::uint32_t op) { keepers[op].set(lane); }, done);
    done += 30 + (2 * std::ssize(values));
  }
  edges += std::ssize(successors.edges);
  std::size_t kept = 0;
  for (std::size_t edge = 0; edge < successors.edges.size(); ++edge)
    if (keepers[successors.edges[edge].op][successors.edges[edge].lane])
      successors.move(edge, kept++, packing.words());
  successors.truncate(kept, packing.words());
  keptEdges += std::ssize(successors.edges);
  successors.work += done;
  work += done;
}

bool StubbornPruning::isFutile(std::int64_t workOfAnEdge) const {
  const double keptShare = static_cast<double>(keptEdges + 1) / static_cast<double>(edges + 1);
  const auto without = static_cast<double>(edges * workOfAnEdge);
  return work > workOfATrial &&
         (without + static_cast<double>(work)) * std::pow(keptShare, depthOfASaving) >= without;
}

} // namespace al2lp::statespace
