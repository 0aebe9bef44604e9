#pragma once

#include "StateSpace/BatchEvaluator.h"

namespace al2lp::statespace {

/// The successors of a batch of states, by operator and then by lane.
struct Successors {
  struct Edge {
    /// The lane of the state before.
    std::uint32_t lane;
    std::uint32_t op;
  };

  std::vector<Edge> edges;
  /// A packed state for each edge.
  std::vector<Word> states;
  /// What each edge costs, in a task that has costs.
  std::vector<std::int64_t> costs;
  /// What it took to make them.
  std::int64_t work = 0;

  /// Drops edges in two steps: each that stays is moved forward, and the rest is cut off.
  void move(std::size_t edge, std::size_t place, std::size_t words) {
    edges[place] = edges[edge];
    if (!costs.empty())
      costs[place] = costs[edge];
    for (std::size_t word = 0; word < words; ++word)
      states[(place * words) + word] = states[(edge * words) + word];
  }
  void truncate(std::size_t count, std::size_t words) {
    edges.resize(count);
    states.resize(count * words);
    costs.resize(std::min(count, costs.size()));
  }
};

/// Applies all operators of a task to a batch of states. Each operator must keep the task's
/// variables to one value, wherever it applies.
class Expander {
public:
  Expander(const Task &task, const Packing &packing);

  /// Takes up to `batchSize` states. The result lasts until the next call, and may be changed.
  Successors &expand(States states);

private:
  struct Overwrite {
    std::uint32_t word;
    Word kept;
    Word set;
  };
  /// Where an atom's values before and after differ, its code is toggled.
  struct Toggle {
    Operand before;
    Operand after;
    std::uint32_t word;
    Word code;

    auto operator<=>(const Toggle &) const = default;
  };
  struct Action {
    Operand precondition;
    std::vector<Overwrite> overwrites = {};
    std::vector<Toggle> toggles = {};
    std::int64_t fixedCost = 0;
    std::vector<std::pair<Operand, std::int64_t>> charges = {};
  };

  [[nodiscard]] Action compile(const Task &task, const Packing &packing,
                               const ground::Operator &op) const;
  void shareToggles();
  /// The states with the shared toggles done.
  States afterSharedToggles(States states);
  void apply(std::uint32_t op, States states, const Word *applies);

  std::size_t words;
  bool hasCosts;
  BatchEvaluator evaluator;
  std::vector<Action> actions;
  /// Those that every operator has, as for a step counter, are done once for each state.
  std::vector<Toggle> sharedToggles;
  std::vector<Word> toggled;
  Successors successors;
};

} // namespace al2lp::statespace
