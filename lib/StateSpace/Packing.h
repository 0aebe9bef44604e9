#pragma once

#include "Ground/Task/Task.h"

#include <utility>

namespace al2lp::statespace {

using ground::AtomIndex;
using ground::OperatorIndex;
using ground::Signal;
using ground::Task;

using Word = std::uint64_t;
inline constexpr unsigned wordBits = 64;

/// One packed state, or several in a row.
using States = std::span<const Word>;

/// Gives each variable of an operator task a field of as few bits as its values need.
///
/// A variable's values are numbered as its atoms. If it may have none, that is value 0 and the
/// atoms count from 1. Either way a state is the exclusive or of the codes of its true atoms.
class Packing {
public:
  struct Field {
    std::uint32_t word;
    std::uint32_t shift;
    /// Before the shift.
    Word mask;

    [[nodiscard]] std::size_t read(const Word *state) const {
      return (state[word] >> shift) & mask;
    }
    void write(Word *state, std::size_t value) const {
      state[word] = (state[word] & ~(mask << shift)) | (Word{value} << shift);
    }
  };
  struct Fact {
    std::uint32_t variable;
    std::uint32_t value;

    auto operator<=>(const Fact &) const = default;
  };

  explicit Packing(const Task &task);

  /// The size of a state, which is at least one word.
  [[nodiscard]] std::size_t words() const { return wordCount; }
  [[nodiscard]] const Field &fieldOf(std::size_t variable) const { return fields[variable]; }
  [[nodiscard]] Fact factOf(AtomIndex atom) const { return facts[atom]; }
  [[nodiscard]] bool holds(const Word *state, AtomIndex atom) const {
    return fields[facts[atom].variable].read(state) == facts[atom].value;
  }
  void makeTrue(Word *state, AtomIndex atom) const {
    fields[facts[atom].variable].write(state, facts[atom].value);
  }
  /// The value of each variable.
  [[nodiscard]] std::vector<std::uint32_t> unpack(const Word *state) const;
  [[nodiscard]] States initial() const { return first; }

private:
  std::vector<Field> fields;
  std::vector<Fact> facts;
  std::size_t wordCount = 1;
  std::vector<Word> first;
};

/// The atom that a value of a variable stands for, if any.
inline std::optional<AtomIndex> atomFor(const ground::MutexGroup &variable, std::size_t value) {
  if (variable.exactlyOne)
    return variable.atoms[value];
  return value == 0 ? std::nullopt : std::optional(variable.atoms[value - 1]);
}

} // namespace al2lp::statespace
