#pragma once

#include "Ground/Heuristics/FactoredTask.h"

#include <limits>
#include <ranges>

namespace al2lp::ground {

/// A value for each variable.
using Valuation = std::vector<Value>;

/// An amount for each transition of a factored task.
using TransitionCosts = std::vector<std::int64_t>;
/// Heuristics share a cost in parts of this fraction of a unit, so that halves, thirds, quarters
/// and fifths are exact.
inline constexpr std::int64_t partsOfAUnit = 120;

/// A variable of which only some values are told apart.
struct AbstractVariable {
  /// It tells all apart.
  static AbstractVariable whole(VariableIndex variable, Value size) {
    return {variable, size, {std::from_range, std::views::iota(Value{0}, size)}};
  }
  [[nodiscard]] bool isWhole() const { return size == classOf.size(); }

  VariableIndex variable;
  /// How many classes there are. They are numbered in the order of their first values.
  Value size;
  std::vector<Value> classOf;

  auto operator<=>(const AbstractVariable &) const = default;
};

/// In the order of the variables, with each at most once.
using AbstractVariables = std::vector<AbstractVariable>;

/// The place of a state among all that a pattern can tell apart. The first variable runs fastest.
inline std::size_t rankOf(const Valuation &state, const AbstractVariables &pattern) {
  std::size_t rank = 0;
  for (const auto &[variable, size, classOf] : pattern | std::views::reverse)
    rank = (rank * size) + classOf[state[variable]];
  return rank;
}

/// A function of a few variables.
struct Table {
  /// No plan passes through a state that has this entry.
  static constexpr std::int32_t deadEnd = std::numeric_limits<std::int32_t>::max();

  AbstractVariables pattern;
  /// By rank.
  std::vector<std::int32_t> entries;
};

/// A heuristic that adds up an entry of each table.
using TableSum = std::vector<Table>;

/// What a heuristic says of a dead end.
inline constexpr std::int64_t infiniteCost = std::numeric_limits<std::int64_t>::max();

inline std::int64_t valueOf(const TableSum &sum, const Valuation &state) {
  std::int64_t total = 0;
  for (const auto &[pattern, entries] : sum) {
    const std::int32_t entry = entries[rankOf(state, pattern)];
    if (entry == Table::deadEnd)
      return infiniteCost;
    total += entry;
  }
  return total;
}

} // namespace al2lp::ground
