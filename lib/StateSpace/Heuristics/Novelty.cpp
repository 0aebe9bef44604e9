#include "StateSpace/Heuristics/Novelty.h"

#include "Ground/Heuristics/Clock.h"
#include "Ground/Heuristics/Coordinates.h"

#include <algorithm>
#include <ranges>

namespace al2lp::statespace {
namespace {

/// With more, a table of pairs no longer fits the cache.
constexpr std::size_t mostFactsToPair = 2048;
constexpr std::size_t mostBytes = std::size_t{64} << 20;
constexpr std::size_t mostTables = 4096;

void toggle(Word *set, std::size_t fact) { set[fact / wordBits] ^= Word{1} << (fact % wordBits); }

template <class Visit> void forEachBit(Word bits, std::size_t word, const Visit &visit) {
  for (; bits != 0; bits &= bits - 1)
    visit(static_cast<std::uint32_t>((word * wordBits) + std::countr_zero(bits)));
}

} // namespace

Novelty::Novelty(const Task &task, const Packing &packing, engine::Supervisor &supervisor)
    : stateWords(packing.words()), variableAt(stateWords * wordBits), relevant(stateWords),
      memory(supervisor) {
  const std::vector<std::optional<std::size_t>> partners = ground::pairCoordinates(task);
  const auto isClock = task.variables |
                       std::views::transform([&](const ground::MutexGroup &variable) {
                         return ground::isClock(task, variable);
                       }) |
                       std::ranges::to<std::vector>();
  std::uint32_t factCount = 0;
  for (std::size_t index = 0; index < task.variables.size(); ++index) {
    const auto partner =
        partners[index] && !isClock[*partners[index]] ? partners[index] : std::nullopt;
    if (isClock[index] || (partner && *partner < index))
      continue;
    const ground::MutexGroup &group = task.variables[index];
    const Variable variable{packing.fieldOf(index),
                            partner ? packing.fieldOf(*partner) : Packing::Field{},
                            group.valueCount(), facts.size()};
    for (const Packing::Field &field : {variable.field, variable.partner}) {
      relevant[field.word] |= field.mask << field.shift;
      forEachBit(field.mask << field.shift, field.word,
                 [&](std::size_t bit) { variableAt[bit] = variables.size(); });
    }
    variables.push_back(variable);
    const bool startsFalse =
        !group.exactlyOne && variable.field.read(packing.initial().data()) == 0;
    const std::size_t values =
        group.valueCount() * (partner ? task.variables[*partner].valueCount() : 1);
    for (std::size_t value = 0; value < values; ++value)
      facts.push_back(value == 0 && startsFalse ? noFact : factCount++);
  }
  width = (factCount / wordBits) + 1;
  rows += factCount <= mostFactsToPair ? factCount : 0;
  tables.resize(std::clamp<std::size_t>(mostBytes / (rows * width * sizeof(Word)), 1, mostTables));
  current.resize(width);
  sightings.resize(factCount);
  changed.resize(stateWords);
}

void Novelty::enter(States states, std::int64_t &work) {
  entered = states;
  const std::size_t count = states.size() / stateWords;
  enteredFacts.assign(count * width, 0);
  for (std::size_t lane = 0; lane < count; ++lane)
    for (const Variable &variable : variables)
      if (const std::uint32_t fact = factOf(variable, &states[lane * stateWords]); fact != noFact)
        toggle(&enteredFacts[lane * width], fact);
  work += static_cast<std::int64_t>(count * ((3 * variables.size()) + width));
}

Word *Novelty::tableFor(std::size_t partition, std::int64_t &work) {
  std::vector<Word> &table = tables[partition % tables.size()];
  if (table.empty()) {
    memory.need(bytes += rows * width * sizeof(Word));
    table.resize(rows * width);
    work += 4 * std::ssize(table);
  }
  return table.data();
}

void Novelty::describe(const Word *state, std::size_t lane) {
  const Word *before = &entered[lane * stateWords];
  std::copy_n(&enteredFacts[lane * width], width, current.begin());
  added.clear();
  for (std::size_t word = 0; word < stateWords; ++word)
    changed[word] = (state[word] ^ before[word]) & relevant[word];
  for (std::size_t word = 0; word < stateWords; ++word)
    while (changed[word] != 0) {
      const Variable &variable =
          variables[variableAt[(word * wordBits) + std::countr_zero(changed[word])]];
      for (const Packing::Field &field : {variable.field, variable.partner})
        changed[field.word] &= ~(field.mask << field.shift);
      if (const std::uint32_t old = factOf(variable, before); old != noFact)
        toggle(current.data(), old);
      if (const std::uint32_t fact = factOf(variable, state); fact != noFact) {
        toggle(current.data(), fact);
        added.push_back(fact);
      }
    }
}

std::size_t Novelty::see(const Word *state, std::size_t partition, std::size_t lane,
                         bool isLaneSeen, std::int64_t &work) {
  describe(state, lane);
  Word *const table = tableFor(partition, work);
  std::size_t novelty = stale;
  for (std::size_t word = 0; word < width; ++word)
    if ((current[word] & ~table[word]) != 0) {
      table[word] |= current[word];
      novelty = 1;
    }
  work += static_cast<std::int64_t>(20 + (2 * width) + (8 * added.size()));
  if (rows == 1)
    return novelty;

  if (!isLaneSeen) {
    added.clear();
    for (std::size_t word = 0; word < width; ++word)
      forEachBit(current[word], word, [&](std::uint32_t fact) { added.push_back(fact); });
  }
  const auto rowOf = [&](std::size_t fact) { return table + ((fact + 1) * width); };
  for (const std::uint32_t fact : added)
    for (std::size_t word = 0; word < width; ++word)
      if (const Word fresh = current[word] & ~rowOf(fact)[word]; fresh != 0) {
        forEachBit(fresh, word, [&](std::uint32_t other) { toggle(rowOf(other), fact); });
        rowOf(fact)[word] |= fresh;
        novelty = std::min<std::size_t>(novelty, 2);
      }
  work += static_cast<std::int64_t>(added.size() * (2 + width));
  return novelty;
}

std::uint32_t Novelty::countSightings(std::int64_t &work) {
  std::uint32_t least = std::numeric_limits<std::uint32_t>::max();
  for (std::size_t word = 0; word < width; ++word) {
    forEachBit(current[word], word,
               [&](std::uint32_t fact) { least = std::min(least, sightings[fact]++); });
    work += 1 + (2 * std::popcount(current[word]));
  }
  return least;
}

} // namespace al2lp::statespace
