#pragma once

#include "Ground/Heuristics/Relaxation.h"

namespace al2lp::ground {

/// The LM-cut heuristic. It finds a set of operators of which each relaxed plan has one, counts the
/// cheapest, takes that much off them all, and goes on until the goal is free.
///
/// It is admissible under axioms, as the relaxation is safe under them. It is also admissible under
/// conditional effects, since all effects of an operator share its one cost. That makes it weak
/// where a few operators do everything.
class LandmarkCut {
public:
  using NodeId = Relaxation::NodeId;

  /// It takes a cost for each operator, none of them negative.
  LandmarkCut(Relaxation relaxation, std::span<const std::int64_t> operatorCosts);

  [[nodiscard]] const Relaxation &relaxation() const { return graph; }
  /// For the state in which just these `Fact` nodes hold. A dead end has none. It adds what it took
  /// to `work`, in units of about a nanosecond.
  std::optional<std::int64_t> estimate(std::span<const NodeId> facts, std::int64_t &work);

private:
  struct Node {
    /// Its h-max value.
    std::int64_t value;
    std::int64_t cost;
    /// The operands that a conjunction still waits for.
    std::uint32_t lacking;
    /// Of a conjunction, an operand with the highest value.
    NodeId supporter;
    bool isConjunction;
    bool isInZone = false;
  };

  void lower(NodeId id, std::int64_t value);
  template <class Notify> void propagate(const Notify &notify);
  void findCut();

  Relaxation graph;
  std::vector<Node> atFirst;
  std::vector<NodeId> sources;

  std::vector<Node> nodes;
  /// Those whose readers have yet to hear of their value: a heap, and those at its last minimum.
  std::vector<std::pair<std::int64_t, NodeId>> later;
  std::vector<NodeId> now;
  std::int64_t level = 0;
  std::vector<NodeId> zone;
  std::vector<NodeId> cut;
  std::size_t visits = 0;
};

} // namespace al2lp::ground
