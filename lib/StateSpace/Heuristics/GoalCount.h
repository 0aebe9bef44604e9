#pragma once

#include "Ground/Ledger.h"
#include "StateSpace/BatchEvaluator.h"

#include <array>

namespace al2lp::statespace {

/// What a search aims at.
struct Aim {
  /// The task's goal and, in a game, a score.
  Signal goal;
  /// In a game, that each of the lower scores is reached, whether or not the play has ended.
  ground::Signals lowerScores = {};
};

/// Counts the conditions of a goal that a batch of states leave unmet, and sees through its gates:
/// a conjunction lacks the sum of what its operands lack, and a disjunction the least. An atom
/// lacks the steps that its variable needs to get there, which follows a counter or a journey.
/// For the required atoms that have no such variable, it adds the steps that their tokens need.
///
/// In a game the score comes first, and each lower score that is unmet counts too. What ends the
/// play only counts once the score is there. It is not admissible, and proves nothing.
class GoalCount {
public:
  using Value = std::int16_t;
  /// No estimate is higher.
  static constexpr Value highest = 16'000;

  /// Past the budget, atoms count 1 each.
  GoalCount(const Task &task, const Packing &packing, const Aim &aim, ground::Budget &budget);

  /// Takes up to `batchSize` states, and adds what it took to `work`. The result lasts until the
  /// next call.
  std::span<const Value> estimate(States states, std::int64_t &work);

private:
  class Compiler;
  using Values = std::array<Value, wordBits>;

  struct Term {
    enum class Kind : std::uint8_t { Unmet, Distance, Tokens, Sum, Least, Shortfall };

    Kind kind;
    /// For `Unmet`, the one signal. For `Distance`, the atoms of a variable. For `Tokens`, any
    /// atoms.
    ground::Signals signals = {};
    /// Earlier terms.
    std::vector<std::size_t> operands = {};
    /// For `Distance` and `Tokens`, the steps from each atom. For `Shortfall`, the weight of each
    /// operand.
    std::vector<Value> numbers = {};
    /// For `Distance`, that of no atom. For `Shortfall`, the weight that is needed.
    Value base = 0;
  };

  [[nodiscard]] Values evaluate(const Term &term, std::size_t word) const;
  /// The terms that one depends on, in order and ending with itself.
  [[nodiscard]] std::vector<std::size_t> coneOf(std::size_t root) const;
  const Values &evaluate(std::span<const std::size_t> cone, std::size_t word, std::int64_t &work);

  std::size_t stateWords;
  /// The last two are what comes first and what ends a play.
  std::vector<Term> terms;
  std::vector<std::size_t> firstCone;
  std::vector<std::size_t> endCone;
  BatchEvaluator evaluator;
  std::vector<Values> values;
  std::array<Value, batchSize> estimates{};
};

} // namespace al2lp::statespace
