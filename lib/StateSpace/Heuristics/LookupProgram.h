#pragma once

#include "StateSpace/Packing.h"

namespace al2lp::statespace {

/// Sums of tables, laid out for vector instructions. The ranks of a pattern are found for a block
/// of states at once. All tables of that pattern lie side by side, so one addition serves every
/// sum.
struct LookupProgram {
  static constexpr std::size_t blockSize = 32;
  static constexpr std::size_t narrowest = 4;
  static constexpr std::size_t widest = 16;

  struct Field {
    Packing::Field bits;
    /// Empty if each value is a class of its own.
    std::vector<std::uint32_t> classOf;
  };
  struct Digit {
    /// A place in `fields`.
    std::uint32_t field;
    /// In lanes.
    std::uint32_t stride;
  };
  struct Pattern {
    std::uint32_t digitCount;
    std::uint32_t firstLane;
  };

  std::size_t words = 1;
  std::vector<Field> fields;
  std::vector<Pattern> patterns;
  std::vector<Digit> digits;
  /// The lanes of a row, a power of two. The first counts dead ends, and each other is of one sum.
  std::size_t width = narrowest;
  std::vector<std::int32_t> rows;
};

/// Gives the highest sum for each state of a block, at least 0, or -1 for a dead end. `room` has a
/// block of numbers for each field and each pattern.
void lookUpBlock(const LookupProgram &program, States states, std::uint32_t *room,
                 std::int32_t *highest);

} // namespace al2lp::statespace
