#include "StateSpace/StateRegistry.h"

#include <algorithm>
#include <ranges>

namespace al2lp::statespace {

StateRegistry::StateRegistry(std::size_t words, engine::Supervisor &supervisor,
                             std::size_t extraBytes, std::vector<Word> compared)
    : words(words), extraBytes(extraBytes),
      blockSize(std::max(batchSize, std::bit_ceil(hugePageBytes / sizeof(Word) / words))),
      blockBits(std::countr_zero(blockSize)), compared(std::move(compared)), memory(supervisor),
      table(0, Hash(), Equal{this}) {
  this->compared.resize(words, ~Word{0});
}

inline bool StateRegistry::Equal::operator()(Entry entry, Probe probe) const {
  if (entry.hash != probe.hash)
    return false;
  const Word *known = registry->wordsOf(entry.id);
  Word differences = 0;
  for (std::size_t i = 0; i < registry->words; ++i)
    differences |= (known[i] ^ probe.state[i]) & registry->compared[i];
  return differences == 0;
}

void StateRegistry::makeRoomFor(std::size_t more) {
  const std::size_t total = count + more;
  if (total >= noState)
    throw OutOfMemory();
  // A table is at most seven eighths full, and while it grows the old one is there too.
  const std::size_t tableBytes = std::bit_ceil(total * 8 / 7) * (sizeof(Entry) + 1);
  const std::size_t stateBytes = (words * sizeof(Word)) + sizeof(StateId) + extraBytes;
  memory.need((tableBytes * 3 / 2) + (((total / blockSize) + 1) * blockSize * stateBytes));
  while (blocks.size() * blockSize < total) {
    Block &block = blocks.emplace_back();
    block.states.resize(blockSize * words);
    block.parents.resize(blockSize);
  }
}

template <class LookUp>
std::span<const StateId> StateRegistry::lookUpAll(States states, const LookUp &lookUp) {
  // Far enough ahead to hide a miss of the cache.
  constexpr std::size_t lookAhead = 16;
  const std::size_t total = states.size() / words;
  hashes.resize(total);
  ids.resize(total);
  for (std::size_t i = 0; i < total; ++i) {
    std::size_t hash = 0;
    for (std::size_t word = 0; word < words; ++word)
      hash = absl::HashOf(hash ^ (states[(i * words) + word] & compared[word]));
    hashes[i] = static_cast<std::uint32_t>(hash);
  }
  for (std::size_t i = 0; i < total; ++i) {
    if (i + lookAhead < total)
      table.prefetch(Probe{hashes[i + lookAhead], nullptr});
    ids[i] = lookUp(Probe{hashes[i], &states[i * words]});
  }
  return ids;
}

std::span<const StateId> StateRegistry::insert(States states) {
  makeRoomFor(states.size() / words);
  return lookUpAll(states, [&](Probe probe) {
    const auto add = [&](const auto &construct) {
      Word *place = &blocks[count >> blockBits].states[placeOf(count) * words];
      for (std::size_t word = 0; word < words; ++word)
        place[word] = probe.state[word];
      parentOf(count) = noState;
      construct(Entry{probe.hash, count++});
    };
    return table.lazy_emplace(probe, add)->id;
  });
}

std::span<const StateId> StateRegistry::find(States states) {
  return lookUpAll(states, [&](Probe probe) {
    const auto found = table.find(probe);
    return found == table.end() ? noState : found->id;
  });
}

std::int64_t StateRegistry::workFor(std::size_t states) const {
  constexpr StateId statesInTheCache = 1'000'000;
  return static_cast<std::int64_t>(states * ((count < statesInTheCache ? 15 : 35) + (3 * words)));
}

States StateRegistry::batch(StateId first, StateId end) const {
  const auto last = std::min<std::size_t>(
      {end, first + batchSize, (first / blockSize + 1) * std::size_t{blockSize}});
  return {wordsOf(first), (last - first) * words};
}

std::vector<Word> StateRegistry::pathTo(StateId id) {
  std::vector<StateId> backwards;
  for (; id != noState; id = parentOf(id))
    backwards.push_back(id);
  std::vector<Word> path;
  for (const StateId state : std::views::reverse(backwards))
    path.insert(path.end(), wordsOf(state), wordsOf(state) + words);
  return path;
}

} // namespace al2lp::statespace
