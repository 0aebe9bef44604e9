#pragma once

#include "Ground/Heuristics/FactoredTask.h"

#include <limits>
#include <ranges>

namespace al2lp::ground {

/// A value for each variable.
using Valuation = std::vector<Value>;
/// Some variables, in ascending order.
using Variables = std::vector<VariableIndex>;

/// An amount for each transition of a factored task.
using TransitionCosts = std::vector<std::int64_t>;
/// Heuristics share a cost in parts of this fraction of a unit, so that halves, thirds, quarters
/// and fifths are exact.
inline constexpr std::int64_t partsOfAUnit = 120;

/// The place of a state among all that a pattern can tell apart. The first variable runs fastest.
inline std::size_t rankOf(const Valuation &state, const Variables &pattern,
                          std::span<const Value> sizes) {
  std::size_t rank = 0;
  for (const VariableIndex variable : pattern | std::views::reverse)
    rank = (rank * sizes[variable]) + state[variable];
  return rank;
}

/// A function of a few variables.
struct Table {
  /// No plan passes through a state that has this entry.
  static constexpr std::int32_t deadEnd = std::numeric_limits<std::int32_t>::max();

  Variables pattern;
  /// By rank.
  std::vector<std::int32_t> entries;
};

/// A heuristic that adds up an entry of each table.
using TableSum = std::vector<Table>;

/// What a heuristic says of a dead end.
inline constexpr std::int64_t infiniteCost = std::numeric_limits<std::int64_t>::max();

inline std::int64_t valueOf(const TableSum &sum, const Valuation &state,
                            std::span<const Value> sizes) {
  std::int64_t total = 0;
  for (const auto &[pattern, entries] : sum) {
    const std::int32_t entry = entries[rankOf(state, pattern, sizes)];
    if (entry == Table::deadEnd)
      return infiniteCost;
    total += entry;
  }
  return total;
}

} // namespace al2lp::ground
