#pragma once

#include "Ground/Heuristics/Relaxation.h"
#include "StateSpace/Packing.h"

#include <queue>

namespace al2lp::statespace {

/// The FF heuristic: the steps of a relaxed plan that follows the cheapest achievers under the
/// additive heuristic. It is not admissible. Its dead ends are real ones, as in `Relaxation`.
///
/// An operator with conditional effects counts once for each time at which the plan needs it.
class RelaxedPlan {
public:
  RelaxedPlan(const Task &task, const Packing &packing, ground::Relaxation relaxation);

  /// There is no result in a dead end. It adds what it took to `work`.
  std::optional<std::size_t> estimate(const Word *state, std::int64_t &work);
  /// Whether the last relaxed plan can begin with an operator.
  [[nodiscard]] bool prefers(OperatorIndex op) const { return preferredIn[op] == estimates; }

  /// About how much memory it takes, with its relaxation.
  [[nodiscard]] static std::size_t bytesFor(const ground::Relaxation &relaxation);

private:
  using NodeId = ground::Relaxation::NodeId;

  struct Progress {
    int cost;
    /// For a conjunction or a count, the weight that it lacks. For a disjunction, its supporter.
    int other;
  };
  /// A node's readers are conjunctions, then disjunctions, and then counts each with its weight.
  struct Readers {
    std::uint32_t conjunctions;
    std::uint32_t disjunctions;
    std::uint32_t counts;
    std::uint32_t end;
  };
  struct Leaf {
    Packing::Field field;
    std::uint32_t value;
    bool isNegated;
    NodeId node;
  };

  void arrangeReaders();
  void enqueue(NodeId id, int cost);
  /// Tells all readers of a node's cost. Returns whether that reaches the goal.
  bool propagate(NodeId settled);
  bool explore(const Word *state);
  [[nodiscard]] bool isReached(NodeId id) const;
  void require(NodeId id);
  void requireCheapest(NodeId count);
  void addStep(NodeId op, int cost);
  std::size_t extract();

  const Task &task;
  ground::Relaxation graph;
  std::vector<Readers> readersOf;
  std::vector<NodeId> readers;
  std::vector<Leaf> leaves;
  /// The conjunctions of nothing.
  std::vector<NodeId> sources;
  std::vector<Progress> atFirst;

  std::vector<Progress> progress;
  /// Low costs have a bucket each.
  std::vector<std::vector<NodeId>> buckets;
  std::size_t bucketsInUse = 0;
  std::priority_queue<std::pair<int, NodeId>, std::vector<std::pair<int, NodeId>>, std::greater<>>
      dearer;
  std::vector<NodeId> pending;
  std::int64_t edgesFollowed = 0;

  /// Each estimate takes a new number, so that none has to clear the marks.
  std::uint64_t estimates = 0;
  std::vector<std::uint64_t> requiredIn;
  std::vector<std::uint64_t> preferredIn;
  std::vector<std::pair<std::uint32_t, int>> steps;
};

} // namespace al2lp::statespace
