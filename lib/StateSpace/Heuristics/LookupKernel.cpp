// Highway compiles this file once for each kind of processor, and picks one at run time.

#include "StateSpace/Heuristics/LookupProgram.h"
#include "StateSpace/VectorTargets.h"

#include <algorithm>
#include <array>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "StateSpace/Heuristics/LookupKernel.cpp"
#include <hwy/foreach_target.h> // NOLINT(misc-header-include-cycle)
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace al2lp::statespace::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

constexpr std::size_t blockSize = LookupProgram::blockSize;

void unpackFields(const LookupProgram &program, States states, std::uint32_t *HWY_RESTRICT values) {
  std::array<Word, blockSize> column{};
  std::size_t loaded = program.words;
  for (const auto &[field, classOf] : program.fields) {
    const auto [word, shift, mask] = field;
    for (std::size_t i = 0, at = word; loaded != word && at < states.size(); at += program.words)
      column[i++] = states[at];
    loaded = word;
    for (std::size_t i = 0; i < blockSize; ++i)
      values[i] = static_cast<std::uint32_t>((column[i] >> shift) & mask);
    if (!classOf.empty())
      for (std::uint32_t &value : std::span(values, blockSize))
        value = classOf[value];
    values += blockSize;
  }
}

void findRows(const LookupProgram &program, const std::uint32_t *values, std::uint32_t *rows) {
  const hn::CappedTag<std::uint32_t, blockSize / 2> tag;
  const std::size_t lanes = hn::Lanes(tag);
  std::span digits = program.digits;
  for (const auto [digitCount, firstLane] : program.patterns) {
    for (std::size_t at = 0; at < blockSize; at += 2 * lanes, rows += 2 * lanes) {
      auto low = hn::Set(tag, firstLane);
      auto high = low;
      for (const auto [field, stride] : digits.first(digitCount)) {
        const std::uint32_t *column = values + (field * blockSize) + at;
        low = hn::MulAdd(hn::LoadU(tag, column), hn::Set(tag, stride), low);
        high = hn::MulAdd(hn::LoadU(tag, column + lanes), hn::Set(tag, stride), high);
      }
      hn::StoreU(low, tag, rows);
      hn::StoreU(high, tag, rows + lanes);
    }
    digits = digits.subspan(digitCount);
  }
}

template <std::size_t Width>
void addRows(const LookupProgram &program, const std::uint32_t *rows,
             std::span<std::int32_t> highest) {
  const hn::CappedTag<std::int32_t, Width> tag;
  for (std::size_t state = 0; state < highest.size(); ++state) {
    auto most = hn::Zero(tag);
    bool isDeadEnd = false;
    for (std::size_t lane = 0; lane < Width; lane += hn::Lanes(tag)) {
      const std::int32_t *entries = program.rows.data() + lane;
      auto totals = hn::Zero(tag);
      for (std::size_t pattern = 0; pattern < program.patterns.size(); ++pattern)
        totals = hn::Add(totals, hn::LoadU(tag, entries + rows[(pattern * blockSize) + state]));
      isDeadEnd = isDeadEnd || (lane == 0 && hn::GetLane(totals) != 0);
      most = hn::Max(most, totals);
    }
    highest[state] = isDeadEnd ? -1 : hn::ReduceMax(tag, most);
  }
}

} // namespace

void lookUpOnTarget(const LookupProgram &program, States states, std::uint32_t *room,
                    std::int32_t *highest) {
  std::uint32_t *rows = room + (program.fields.size() * blockSize);
  unpackFields(program, states, room);
  findRows(program, room, rows);
  const std::span results(highest, states.size() / program.words);
  if (program.width == LookupProgram::narrowest)
    addRows<LookupProgram::narrowest>(program, rows, results);
  else if (program.width == LookupProgram::widest)
    addRows<LookupProgram::widest>(program, rows, results);
  else
    addRows<LookupProgram::widest / 2>(program, rows, results);
}

} // namespace al2lp::statespace::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace al2lp::statespace {

HWY_EXPORT(lookUpOnTarget);

void lookUpBlock(const LookupProgram &program, States states, std::uint32_t *room,
                 std::int32_t *highest) {
  HWY_DYNAMIC_DISPATCH(lookUpOnTarget)(program, states, room, highest);
}

} // namespace al2lp::statespace
#endif
