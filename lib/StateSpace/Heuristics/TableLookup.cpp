#include "StateSpace/Heuristics/TableLookup.h"

#include "StateSpace/Memory.h"

#include <algorithm>
#include <array>
#include <map>
#include <ranges>

namespace al2lp::statespace {
namespace {

using ground::Table;
using ground::TableSum;

/// No sum may pass this in either direction.
constexpr std::int64_t largestSum = std::numeric_limits<std::int32_t>::max();

std::size_t widthFor(std::span<const TableSum> sums) {
  return std::max(LookupProgram::narrowest, std::bit_ceil(sums.size() + 1));
}

/// How many entries the tables of each pattern have.
std::map<ground::AbstractVariables, std::size_t> patternsOf(std::span<const TableSum> sums) {
  std::map<ground::AbstractVariables, std::size_t> sizes;
  for (const auto &[pattern, entries] : sums | std::views::join)
    sizes[pattern] = entries.size();
  return sizes;
}

bool mayUnderflow(const TableSum &sum) {
  std::int64_t lowest = 0;
  for (const Table &table : sum)
    lowest += std::min(0, std::ranges::min(table.entries));
  return lowest < -largestSum;
}

} // namespace

TableLookup::TableLookup(const Packing &packing, std::span<const TableSum> sums) {
  const std::size_t width = program.width = widthFor(sums);
  program.words = packing.words();
  std::map<ground::AbstractVariables, std::size_t> firstRows = patternsOf(sums);
  std::map<ground::AbstractVariable, std::uint32_t> placeOf;
  for (const ground::AbstractVariable &part : firstRows | std::views::keys | std::views::join)
    placeOf.try_emplace(part);
  for (auto &[part, place] : placeOf) {
    place = static_cast<std::uint32_t>(program.fields.size());
    program.fields.push_back({packing.fieldOf(part.variable),
                              part.isWhole() ? std::vector<ground::Value>() : part.classOf});
  }
  std::size_t rowCount = 0;
  for (auto &[pattern, size] : firstRows) {
    program.patterns.push_back(
        {static_cast<std::uint32_t>(pattern.size()), static_cast<std::uint32_t>(rowCount * width)});
    for (std::size_t stride = width; const ground::AbstractVariable &part : pattern) {
      program.digits.push_back({placeOf[part], static_cast<std::uint32_t>(stride)});
      stride *= part.size;
    }
    rowCount += std::exchange(size, rowCount);
  }
  if (rowCount * width > std::numeric_limits<std::uint32_t>::max())
    throw OutOfMemory();
  room.resize((placeOf.size() + firstRows.size()) * LookupProgram::blockSize);
  program.rows.resize(rowCount * width);
  for (const auto &[index, sum] : std::views::enumerate(sums)) {
    if (mayUnderflow(sum))
      continue;
    for (const auto &[pattern, entries] : sum) {
      // A lower entry is still admissible.
      const auto highest = static_cast<std::int32_t>(largestSum / std::ssize(sum));
      for (std::size_t row = firstRows[pattern]; const std::int32_t entry : entries) {
        std::int32_t *lanes = &program.rows[row++ * width];
        if (entry == Table::deadEnd)
          lanes[0] = 1;
        else
          lanes[index + 1] += std::min(entry, highest);
      }
    }
  }
}

std::size_t TableLookup::bytesFor(std::span<const TableSum> sums) {
  return std::ranges::fold_left(patternsOf(sums) | std::views::values, 0UZ, std::plus()) *
         widthFor(sums) * sizeof(std::int32_t);
}

void TableLookup::findHighest(States states, std::vector<std::int64_t> &highest) {
  highest.clear();
  std::array<std::int32_t, LookupProgram::blockSize> sums{};
  for (const States block : states | std::views::chunk(sums.size() * program.words)) {
    lookUpBlock(program, block, room.data(), sums.data());
    for (const std::int32_t sum : std::span(sums).first(block.size() / program.words))
      highest.push_back(sum < 0 ? ground::infiniteCost : sum);
  }
}

std::int64_t TableLookup::workOfAState() const {
  constexpr std::size_t lanesInTheCache = 250'000;
  const std::size_t ofARow = (program.width == LookupProgram::widest ? 6UZ : 3UZ) *
                             (program.rows.size() < lanesInTheCache ? 1 : 2);
  return static_cast<std::int64_t>(8 + (((2 * program.fields.size()) + program.digits.size() +
                                         (program.patterns.size() * ofARow)) /
                                        4));
}

} // namespace al2lp::statespace
