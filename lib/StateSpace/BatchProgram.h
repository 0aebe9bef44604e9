#pragma once

#include "StateSpace/Packing.h"

#include <bit>

namespace al2lp::statespace {

/// How many states are evaluated at once, each in one bit of every value.
inline constexpr std::size_t batchSize = 512;
inline constexpr std::size_t wordsInABatch = batchSize / wordBits;

/// A value's slot times two, plus one if it is negated. Slot 0 is false.
using Operand = std::uint32_t;

/// Part of a circuit as a list of instructions. It knows nothing of vector widths, so that the
/// kernel which runs it can be compiled once for each kind of processor.
struct BatchProgram {
  enum class Code : std::uint8_t {
    And,
    AtLeastTwo,
    /// The operands alternate with their weights.
    AtLeast,
    /// Gives the only operand's value to an unknown of a loop.
    Grow,
    /// Makes an unknown false.
    Clear,
    /// Goes back by `argument` instructions if an unknown has grown since the last time.
    Repeat,
  };
  struct Instruction {
    Code code;
    std::uint32_t target;
    /// The end of its operands. They start where the previous instruction's end.
    std::uint32_t end;
    /// For `AtLeast`, the bound.
    std::uint32_t argument;
  };

  /// Bit `i` of word `w` of the states is in slot `1 + 64 w + i`.
  std::size_t stateWords = 0;
  std::vector<Instruction> instructions;
  std::vector<Operand> operands;
};

/// Spreads the bits of `count` states over their slots, and runs the program. A slot has `stride`
/// words, which is 1 or `wordsInABatch`.
void runBatch(const BatchProgram &program, const Word *states, std::size_t count,
              std::size_t stride, Word *values);

} // namespace al2lp::statespace
