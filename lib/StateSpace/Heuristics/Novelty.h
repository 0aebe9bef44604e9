#pragma once

#include "StateSpace/BatchProgram.h"
#include "StateSpace/Memory.h"

namespace al2lp::statespace {

/// The size of the smallest set of facts that a state is the first of its partition to have.
///
/// Two coordinates make one fact. Clocks have none, and neither has an atom that is false as it was
/// at the start. A task with many facts has no pairs, and past a limit on memory partitions share
/// their tables.
class Novelty {
public:
  /// A state with no new fact or pair of facts.
  static constexpr std::size_t stale = 3;

  Novelty(const Task &task, const Packing &packing, engine::Supervisor &supervisor);

  /// Takes the states whose successors come next. They must last until the next call.
  void enter(States states, std::int64_t &work);
  /// Gives 1, 2 or `stale` for a state near the one that was entered in `lane`, and remembers it.
  /// It is quicker if that one was seen in the same partition.
  std::size_t see(const Word *state, std::size_t partition, std::size_t lane, bool isLaneSeen,
                  std::int64_t &work);
  /// Counts the facts of the state that was seen last, whatever its partition. Gives how often the
  /// rarest of them had been counted before.
  std::uint32_t countSightings(std::int64_t &work);

private:
  static constexpr std::uint32_t noFact = ~std::uint32_t{0};
  /// A variable of the task, or two that are the coordinates of one position.
  struct Variable {
    Packing::Field field;
    /// It has no bits if there is only one.
    Packing::Field partner;
    std::size_t valueCount;
    /// Its place in `facts`.
    std::size_t first;
  };

  [[nodiscard]] std::uint32_t factOf(const Variable &variable, const Word *state) const {
    return facts[variable.first + variable.field.read(state) +
                 (variable.partner.read(state) * variable.valueCount)];
  }
  Word *tableFor(std::size_t partition, std::int64_t &work);
  /// Fills `current` and `added`.
  void describe(const Word *state, std::size_t lane);

  std::size_t stateWords;
  std::vector<Variable> variables;
  /// For each bit of a state.
  std::vector<std::uint32_t> variableAt;
  /// The bits of those variables.
  std::vector<Word> relevant;
  /// For each value of each variable.
  std::vector<std::uint32_t> facts;
  /// The words in a set of facts.
  std::size_t width = 0;
  /// A table has the set of facts seen and then, for each fact, the set of those seen with it.
  std::size_t rows = 1;
  std::vector<std::vector<Word>> tables;
  std::size_t bytes = 0;
  MemoryAccount memory;
  /// For each fact.
  std::vector<std::uint32_t> sightings;

  States entered;
  std::vector<Word> enteredFacts;
  std::vector<Word> current;
  std::vector<Word> changed;
  std::vector<std::uint32_t> added;
};

} // namespace al2lp::statespace
