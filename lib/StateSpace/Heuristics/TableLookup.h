#pragma once

#include "Ground/Heuristics/Tables.h"
#include "StateSpace/Heuristics/LookupProgram.h"

namespace al2lp::statespace {

/// Finds the highest of a few sums of tables in packed states.
class TableLookup {
public:
  static constexpr std::size_t mostSums = LookupProgram::widest - 1;

  TableLookup(const Packing &packing, std::span<const ground::TableSum> sums);
  static std::size_t bytesFor(std::span<const ground::TableSum> sums);

  /// For each of any number of states. It is at least 0, and `infiniteCost` for a dead end.
  void findHighest(States states, std::vector<std::int64_t> &highest);
  [[nodiscard]] std::int64_t workOfAState() const;

private:
  LookupProgram program;
  std::vector<std::uint32_t> room;
};

} // namespace al2lp::statespace
