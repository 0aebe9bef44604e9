#pragma once

#include "Ground/Ledger.h"
#include "Ground/Task/Task.h"

namespace al2lp::ground {

/// The delete relaxation of an operator task, as an AND/OR graph of what one goal depends on.
///
/// A signal and its negation are separate nodes, and a node that is reached stays reached. Reaching
/// is a least fixed point, which starts from the facts that hold in a state.
///
/// It is safe under axioms and conditional effects: whatever holds anywhere on a run from a state
/// is reached from that state, so a goal that is not reached proves a dead end. The converse fails
/// even without operators, as the negation of a loop is followed for one round and no further.
struct Relaxation {
  using NodeId = std::uint32_t;

  enum class Kind : std::uint8_t {
    /// An atom or its negation. It is reached if the state has it, or by any operand.
    Fact,
    Or,
    And,
    AtLeast,
    /// The conjunction of an operator's preconditions. Only this kind takes a step.
    Operator,
    /// A conditional effect: the conjunction of its condition and then its operator, or an `Or` of
    /// all the operators that have it.
    Effect,
  };

  struct Node {
    Kind kind;
    /// What the node says, or `never` if that is no signal of the circuit.
    Signal signal = never;
    /// For an `Operator`, its index. For `AtLeast`, the weight that it needs.
    std::uint32_t number = 0;
    std::uint32_t firstOperand = 0;
    std::uint32_t operandCount = 0;

    [[nodiscard]] bool isDisjunction() const { return kind == Kind::Fact || kind == Kind::Or; }
  };

  [[nodiscard]] std::span<const NodeId> operandsOf(NodeId id) const {
    return std::span(operands).subspan(nodes[id].firstOperand, nodes[id].operandCount);
  }
  /// The nodes that have this one as an operand, once for each time that they do.
  [[nodiscard]] std::span<const NodeId> readersOf(NodeId id) const {
    return std::span(readers).subspan(firstReader[id], firstReader[id + 1] - firstReader[id]);
  }

  std::vector<Node> nodes;
  std::vector<NodeId> operands;
  std::vector<NodeId> readers;
  std::vector<std::uint32_t> firstReader;
  NodeId goal = 0;
};

/// The weights of the operands of an `AtLeast` node.
inline const std::vector<int> &weightsOf(const Task &task, const Relaxation::Node &node) {
  return task.circuit[node.signal].weights;
}

/// There is no result past the budget. It ignores `valid`.
std::optional<Relaxation> relax(const Task &task, Signal goal, Budget &budget);

} // namespace al2lp::ground
