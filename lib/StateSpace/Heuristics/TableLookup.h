#pragma once

#include "Ground/Heuristics/Tables.h"
#include "StateSpace/Packing.h"

namespace al2lp::statespace {

/// Finds the highest of a few sums of tables in packed states. All tables of one pattern lie side
/// by side, so that one vector addition serves every sum.
class TableLookup {
public:
  static constexpr std::size_t mostSums = 15;

  TableLookup() = default;
  TableLookup(const Task &task, const Packing &packing, std::span<const ground::TableSum> sums);
  static std::size_t bytesFor(std::span<const ground::TableSum> sums);

  /// It is at least 0, and `infiniteCost` for a dead end.
  [[nodiscard]] std::int64_t highestIn(const Word *state) const;
  [[nodiscard]] std::int64_t workOfAState() const;

private:
  struct Digit {
    Packing::Field field;
    std::uint32_t stride;
  };
  struct Pattern {
    std::uint32_t digitCount;
    std::size_t firstRow;
  };

  template <std::size_t Width> [[nodiscard]] std::int64_t highestIn(const Word *state) const;

  std::size_t width = 4;
  std::vector<Pattern> patterns;
  std::vector<Digit> digits;
  /// The first lane of a row counts dead ends, and each other is of one sum.
  std::vector<std::int32_t> rows;
};

} // namespace al2lp::statespace
