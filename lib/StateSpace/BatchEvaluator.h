#pragma once

#include "StateSpace/BatchProgram.h"

#include <memory>

namespace al2lp::statespace {

/// Evaluates some signals of a task in up to `batchSize` packed states at once. A state's place in
/// the batch is its lane.
class BatchEvaluator {
public:
  BatchEvaluator(const Task &task, const Packing &packing, std::span<const Signal> roots);

  /// Where a root's value is to be found.
  [[nodiscard]] Operand operandOf(Signal root) const {
    return operands[root.gate()] ^ (root.isNegated() ? 1 : 0);
  }

  /// Returns the work that it took.
  std::int64_t run(States states);

  /// The lanes of the last run are in this many words.
  [[nodiscard]] std::size_t laneWords() const { return (count + wordBits - 1) / wordBits; }
  /// One word of the lanes in which a value is true. The bits past the last lane mean nothing.
  [[nodiscard]] Word lanes(Operand value, std::size_t word) const {
    return values[(value / 2 * stride) + word] ^ (Word{0} - (value % 2));
  }
  /// The bits of that word that are lanes.
  [[nodiscard]] Word usedLanes(std::size_t word) const {
    return (word + 1) * wordBits <= count ? ~Word{0} : (Word{1} << (count % wordBits)) - 1;
  }
  [[nodiscard]] bool holds(Operand value, std::size_t lane) const {
    return (lanes(value, lane / wordBits) >> (lane % wordBits)) % 2 == 1;
  }
  template <class Visit> void forEachLane(Operand value, const Visit &visit) const {
    for (std::size_t word = 0; word < laneWords(); ++word)
      for (Word left = lanes(value, word) & usedLanes(word); left != 0; left &= left - 1)
        visit((word * wordBits) + static_cast<std::size_t>(std::countr_zero(left)));
  }

private:
  class Compiler;
  struct alignas(wordsInABatch * sizeof(Word)) Slot {
    Word words[wordsInABatch];
  };

  BatchProgram program;
  /// For each gate that is needed.
  std::vector<Operand> operands;
  /// The operands of one run, with an allowance for the rounds of its loops.
  std::int64_t wires = 0;
  std::unique_ptr<Slot[]> storage;
  Word *values = nullptr;
  std::size_t count = 0;
  std::size_t stride = 1;
};

} // namespace al2lp::statespace
