// Highway compiles this file once for each kind of processor, and picks one at run time.

#include "StateSpace/BatchProgram.h"
#include "StateSpace/VectorTargets.h"

#include <algorithm>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "StateSpace/BatchKernel.cpp"
#include <hwy/foreach_target.h> // NOLINT(misc-header-include-cycle)
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace al2lp::statespace::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

/// Works on as many words of each slot as one vector holds.
template <std::size_t Stride> class Kernel {
public:
  using Tag = hn::CappedTag<Word, Stride>;
  using Vector = hn::Vec<Tag>;

  explicit Kernel(Word *values) : values(values) {}

  /// Transposes 64 slots, as matrices of 64 by 64 bits.
  void transpose(std::size_t first) {
    Word low = 0x00000000FFFFFFFF;
    for (int half = wordBits / 2; half > 0; half /= 2, low ^= low << half)
      for (std::size_t row = 0; row < wordBits;
           row = (row + half + 1) & ~static_cast<std::size_t>(half)) {
        const Vector upper = load(first + row);
        const Vector lower = load(first + row + half);
        const Vector swapped =
            hn::And(hn::Xor(hn::ShiftRightSame(upper, half), lower), hn::Set(tag, low));
        store(first + row, hn::Xor(upper, hn::ShiftLeftSame(swapped, half)));
        store(first + row + half, hn::Xor(lower, swapped));
      }
  }

  void run(const BatchProgram &program) {
    using enum BatchProgram::Code;
    const auto &instructions = program.instructions;
    const Operand *const operands = program.operands.data();
    const Operand *next = operands;
    Vector grown = hn::Zero(tag);
    for (std::size_t at = 0; at < instructions.size(); ++at) {
      const auto [code, target, last, argument] = instructions[at];
      const Operand *const end = operands + last;
      if (code == And) {
        Vector all = hn::And(read(next[0]), read(next[1]));
        for (next += 2; next != end; ++next)
          all = hn::And(all, read(*next));
        store(target, all);
      } else if (code == Grow) {
        grown = hn::Or(grown, hn::Xor(load(target), read(*next)));
        store(target, read(*next));
      } else if (code != Repeat) {
        store(target, code == Clear        ? hn::Zero(tag)
                      : code == AtLeastTwo ? atLeastTwo(next, end)
                                           : atLeast(argument, next, end));
      } else if (!hn::AllTrue(tag, hn::Eq(grown, hn::Zero(tag)))) {
        grown = hn::Zero(tag);
        at -= argument + 1;
      }
      next = operands + instructions[at].end;
    }
  }

private:
  [[nodiscard]] Vector load(std::size_t slot) const {
    return hn::Load(tag, values + slot * Stride);
  }
  void store(std::size_t slot, Vector value) { hn::Store(value, tag, values + slot * Stride); }
  [[nodiscard]] Vector read(Operand operand) const {
    return hn::Xor(load(operand / 2), hn::Set(tag, Word{0} - (operand % 2)));
  }

  Vector atLeastTwo(const Operand *next, const Operand *end) const {
    Vector one = hn::Zero(tag);
    Vector two = hn::Zero(tag);
    for (; next != end; ++next) {
      two = hn::Or(two, hn::And(one, read(*next)));
      one = hn::Or(one, read(*next));
    }
    return two;
  }

  /// Counts in binary, from so far below a power of two that reaching the bound carries out.
  Vector atLeast(std::uint32_t bound, const Operand *next, const Operand *end) const {
    const int width = std::bit_width(bound);
    const Word start = (Word{1} << width) - bound;
    Vector digits[wordBits / 2];
    for (int digit = 0; digit < width; ++digit)
      digits[digit] = hn::Set(tag, Word{0} - ((start >> digit) % 2));
    Vector reached = hn::Zero(tag);
    for (; next != end; next += 2) {
      const Vector term = read(next[0]);
      Vector carry = hn::Zero(tag);
      for (int digit = std::countr_zero(next[1]); digit < width; ++digit) {
        const Vector added = (next[1] >> digit) % 2 == 1 ? term : hn::Zero(tag);
        const Vector half = hn::Xor(digits[digit], added);
        const Vector onward = hn::Or(hn::And(digits[digit], added), hn::And(half, carry));
        digits[digit] = hn::Xor(half, carry);
        carry = onward;
      }
      reached = hn::Or(reached, carry);
    }
    return reached;
  }

  Tag tag;
  Word *values;
};

template <std::size_t Stride>
void runWith(const BatchProgram &program, const Word *states, std::size_t count, Word *values) {
  const std::size_t words = program.stateWords;
  std::fill_n(values, Stride, 0);
  for (std::size_t lane = 0; lane < count; ++lane)
    for (std::size_t word = 0; word < words; ++word)
      values[(1 + word * wordBits + lane % wordBits) * Stride + lane / wordBits] =
          states[lane * words + word];

  const std::size_t width = hn::Lanes(typename Kernel<Stride>::Tag());
  for (std::size_t offset = 0; offset * wordBits < count; offset += width) {
    Kernel<Stride> kernel(values + offset);
    for (std::size_t word = 0; word < words; ++word)
      kernel.transpose(1 + word * wordBits);
    kernel.run(program);
  }
}

} // namespace

void runOnTarget(const BatchProgram &program, const Word *states, std::size_t count,
                 std::size_t stride, Word *values) {
  (stride == 1 ? runWith<1> : runWith<wordsInABatch>)(program, states, count, values);
}

} // namespace al2lp::statespace::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace al2lp::statespace {

HWY_EXPORT(runOnTarget);

void runBatch(const BatchProgram &program, const Word *states, std::size_t count,
              std::size_t stride, Word *values) {
  HWY_DYNAMIC_DISPATCH(runOnTarget)(program, states, count, stride, values);
}

} // namespace al2lp::statespace
#endif
