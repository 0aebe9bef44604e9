#include "StateSpace/Searches/Common/Stages.h"

namespace al2lp::statespace {
namespace {

constexpr std::int64_t leastEffort = 2'000'000;
constexpr std::size_t sampleCount = 256;
/// A stage that raises fewer estimates than this is followed by a smaller one.
constexpr double worthwhileShare = 0.2;
constexpr std::int64_t mostThrift = 8;
constexpr int eagerStages = 4;

} // namespace

void Stages::noteExpansion(std::span<const StateId> ids, std::size_t successors,
                           std::int64_t work) {
  expansionWork += work;
  generated += successors;
  for (const StateId id : ids) {
    const std::uint64_t seen = ++expanded - expandedAtStage;
    if (recent.size() < sampleCount)
      recent.push_back(id);
    else if (const std::uint64_t place = random() * seen / std::minstd_rand::max();
             place < sampleCount)
      recent[place] = id;
  }
}

std::int64_t Stages::improve(LowerBound &heuristic, const StateRegistry &states,
                             std::size_t words) {
  std::vector<Word> samples;
  for (std::size_t i = 0; i < std::min<std::size_t>(sampleCount, states.size()); ++i) {
    // Half are states that the heuristic has failed to keep the search from. The others show what
    // it must not unlearn.
    const bool isRecent = i % 2 == 0 && !recent.empty();
    const StateId id = isRecent ? recent[random() % recent.size()] : random() % states.size();
    samples.append_range(states[id].first(words));
  }
  const std::int64_t effort = std::max(leastEffort, searchWork / thrift);
  const auto expansions = static_cast<double>(expanded + 1);
  const double share = heuristic.improve(samples, effort,
                                         {1 + (static_cast<double>(expansionWork) / expansions),
                                          static_cast<double>(generated) / expansions});
  ++stages;
  thrift = share >= worthwhileShare ? 1 : std::min(2 * thrift, mostThrift);
  nextStage =
      searchWork + (isEager && stages < eagerStages ? 1 : std::max(leastEffort / 2, searchWork));
  recent.clear();
  expandedAtStage = expanded;
  return effort;
}

} // namespace al2lp::statespace
