#pragma once

#include "Engine/Merit.h"
#include "Ground/Heuristics/Automorphisms.h"
#include "StateSpace/Expander.h"
#include "StateSpace/GoalTest.h"

namespace al2lp::statespace {

class Symmetries;

/// An operator task, made ready for search. The searches of one thread share it.
///
/// Its task has the constraints on a state folded into the operators, so `valid` is true. Any that
/// are too large for that are tested on each successor, and the task is a relaxation.
class SearchSpace {
public:
  explicit SearchSpace(Task original);
  ~SearchSpace();
  SearchSpace(const SearchSpace &) = delete;
  SearchSpace &operator=(const SearchSpace &) = delete;

  [[nodiscard]] const Task &task() const { return folded; }
  [[nodiscard]] const Packing &packing() const { return packed; }
  [[nodiscard]] std::size_t words() const { return packed.words(); }
  [[nodiscard]] bool startsValid() const { return isStartValid; }
  /// Whether the task has all the constraints.
  [[nodiscard]] bool isExact() const { return unfolded == ground::always; }
  /// Whether a step may cost less than nothing.
  [[nodiscard]] bool hasNegativeCosts() const;
  /// No play scores more.
  [[nodiscard]] std::optional<int> topScore() const;

  /// The successors of up to `batchSize` states. They last until the next call of any method.
  Successors &expand(States states);
  /// The same, with each successor replaced by a representative of those symmetric to it. That one
  /// is as far from the goal, at the same cost and with the same scores.
  Successors &expandUpToSymmetry(States states);
  std::vector<Arrival> arrivalsIn(States states, std::int64_t &work) {
    return goalTest.arrivalsIn(states, work);
  }

  /// From now on `expandUpToSymmetry` uses them. It looks only once.
  void findSymmetries(engine::Supervisor &supervisor);
  [[nodiscard]] bool hasSymmetries() const { return symmetries != nullptr; }
  [[nodiscard]] std::span<const ground::Permutation> symmetryGenerators() const {
    return generators;
  }

  /// The states of a real run, for a path from the initial state that `expandUpToSymmetry` gave.
  /// The path may also have steps that `expand` gave.
  std::vector<Word> withoutSymmetry(States path);
  /// The plan that passes through a row of states, from the initial state to a goal state. Between
  /// each two it takes the cheapest operator.
  engine::FoundPlan planThrough(States path);

private:
  void dropInvalid(Successors &successors);

  Task folded;
  bool isStartValid;
  Signal unfolded;
  Packing packed;
  Expander expander;
  GoalTest goalTest;
  BatchEvaluator validity;
  bool hasLookedForSymmetries = false;
  std::vector<ground::Permutation> generators;
  std::unique_ptr<Symmetries> symmetries;
};

} // namespace al2lp::statespace
