#include "StateSpace/Heuristics/TableLookup.h"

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
  return std::max<std::size_t>(4, std::bit_ceil(sums.size() + 1));
}

/// How many entries the tables of each pattern have.
std::map<ground::Variables, std::size_t> patternsOf(std::span<const TableSum> sums) {
  std::map<ground::Variables, std::size_t> sizes;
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

TableLookup::TableLookup(const Task &task, const Packing &packing, std::span<const TableSum> sums)
    : width(widthFor(sums)) {
  std::map<ground::Variables, std::size_t> firstRows = patternsOf(sums);
  std::size_t rowCount = 0;
  for (auto &[pattern, size] : firstRows) {
    patterns.push_back({static_cast<std::uint32_t>(pattern.size()), rowCount});
    for (std::uint32_t stride = 1; const ground::VariableIndex variable : pattern) {
      digits.push_back({packing.fieldOf(variable), stride});
      stride *= static_cast<std::uint32_t>(task.variables[variable].valueCount());
    }
    rowCount += std::exchange(size, rowCount);
  }
  rows.resize(rowCount * width);
  for (const auto &[index, sum] : std::views::enumerate(sums)) {
    if (mayUnderflow(sum))
      continue;
    for (const auto &[pattern, entries] : sum) {
      // A lower entry is still admissible.
      const auto highest = static_cast<std::int32_t>(largestSum / std::ssize(sum));
      for (std::size_t row = firstRows[pattern]; const std::int32_t entry : entries) {
        std::int32_t *lanes = &rows[row++ * width];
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

template <std::size_t Width> std::int64_t TableLookup::highestIn(const Word *state) const {
  std::array<std::int32_t, Width> totals{};
  const Digit *digit = digits.data();
  for (const auto [digitCount, firstRow] : patterns) {
    std::size_t row = firstRow;
    for (const Digit *end = digit + digitCount; digit != end; ++digit)
      row += digit->field.read(state) * digit->stride;
    const std::int32_t *lanes = rows.data() + (row * Width);
    for (std::size_t lane = 0; lane < Width; ++lane)
      totals[lane] += lanes[lane];
  }
  return totals[0] != 0 ? ground::infiniteCost : std::ranges::max(totals);
}

std::int64_t TableLookup::highestIn(const Word *state) const {
  if (width == 4)
    return highestIn<4>(state);
  return width == 8 ? highestIn<8>(state) : highestIn<mostSums + 1>(state);
}

std::int64_t TableLookup::workOfAState() const {
  return static_cast<std::int64_t>(5 + digits.size() + (patterns.size() * (1 + (width / 16))));
}

} // namespace al2lp::statespace
