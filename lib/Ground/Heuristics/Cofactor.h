#pragma once

#include "Ground/Circuit/Evaluator.h"
#include "Ground/Heuristics/FactoredTask.h"

namespace al2lp::ground {

/// What is left of some signals of a task once some atoms are known. Unlike a `Circuit` it shares
/// no gates and lies in two arrays, so that it is cheap to make one for each of many cases.
///
/// Its signals are its own: node 0 is false, and a node comes after its operands.
class Cofactor {
public:
  /// The scope of a node that reads more than one variable, or a loop.
  static constexpr VariableIndex several = ~VariableIndex{0};

  enum class Kind : std::uint8_t {
    Atom,
    /// The weights of the true operands add up to `bound` or more.
    Threshold,
    /// The unknown of a loop, of which nothing is ever known.
    Opaque,
  };
  struct Operand {
    Signal signal;
    int weight;
  };
  struct Node {
    Kind kind = Kind::Opaque;
    /// Whether a threshold needs all of its operands.
    bool needsAll = false;
    /// The one variable that it reads.
    VariableIndex scope = several;
    std::uint32_t atom = 0;
    std::int64_t bound = 0;
    std::uint32_t begin = 0;
    std::uint32_t end = 0;
  };

  /// Copies `roots` from a task, and replaces each with its copy. `copies` is room to work in.
  Cofactor(const Task &task, std::span<const Fact> facts, std::span<Signal> roots, Signals &copies);
  /// The same from a cofactor, given the cone of the roots and what is known of each atom.
  Cofactor(const Cofactor &source, std::span<const GateId> cone, std::span<Signal> roots,
           const std::function<std::optional<bool>(AtomIndex)> &known, Signals &copies);

  [[nodiscard]] const Node &operator[](GateId id) const { return nodes[id]; }
  [[nodiscard]] const Node &operator[](Signal signal) const { return nodes[signal.gate()]; }
  [[nodiscard]] std::span<const Operand> operandsOf(const Node &node) const {
    return std::span(operands).subspan(node.begin, node.end - node.begin);
  }
  [[nodiscard]] std::size_t size() const { return nodes.size(); }
  [[nodiscard]] std::size_t wires() const { return nodes.size() + operands.size(); }

  /// The nodes that `roots` depend on, in ascending order and without the constant.
  [[nodiscard]] std::vector<GateId> cone(std::span<const Signal> roots) const;
  /// Signals that are all true just where `roots` are, taken apart as far as that goes.
  [[nodiscard]] Signals conjuncts(std::span<const Signal> roots) const;
  /// Evaluates a cone in three-valued logic. The results last until the next call.
  void evaluate(std::span<const GateId> cone, const std::function<Truth(AtomIndex)> &valueOf);
  [[nodiscard]] Truth valueOf(Signal signal) const {
    return signal.isNegated() ? ~values[signal.gate()] : values[signal.gate()];
  }
  /// For each node of a cone, how often a change of it would change a root, if operands were
  /// independent and each atom as likely as `chanceOf` says.
  [[nodiscard]] std::vector<double>
  influences(std::span<const GateId> cone, std::span<const Signal> roots,
             const std::function<double(AtomIndex)> &chanceOf) const;

private:
  Signal add(Node node);
  /// Ends a threshold over the operands from `begin` on, some of which may be constant.
  Signal addThreshold(std::size_t begin, std::int64_t bound);
  [[nodiscard]] Lanes reaches(const Node &node, Lanes Truth::*side) const;

  std::vector<Node> nodes{Node{}};
  std::vector<Operand> operands;
  std::vector<Truth> values;
  mutable std::vector<std::uint32_t> visits;
  mutable std::uint32_t walks = 0;
};

} // namespace al2lp::ground
