#pragma once

#include "Ground/Task/Task.h"

#include <string>

namespace al2lp::ground {

/// Spells the signals of a task. A gate that the source names, that is read twice or that would
/// nest too deeply is a derived variable, and any other is written out where it is read.
class Formulas {
public:
  explicit Formulas(const Task &task);

  std::string operator()(Signal signal) const;
  /// The axioms of the derived variables, each after those that it reads.
  [[nodiscard]] std::string axioms() const;
  /// Sorts atoms as the text declares them, which is variable by variable.
  [[nodiscard]] std::size_t rankOf(AtomIndex atom) const { return ranks[atom]; }

private:
  struct Label {
    /// Empty for a gate that is written out.
    std::string text;
    /// Whether the text stands for the gate's negation.
    bool isNegated = false;
  };

  void labelInputs();
  void labelFromSource();
  void labelTheRest(const Signals &roots);

  void write(std::string &text, Signal signal, bool isOperand) const;
  void writeGate(std::string &text, Signal signal, bool isOperand) const;
  /// The places of a gate's operands, in an order that reading the text does not change.
  [[nodiscard]] std::vector<std::size_t> orderOf(const Gate &gate) const;
  [[nodiscard]] std::string definitionOf(GateId id) const;

  const Task &task;
  std::vector<GateId> cone;
  std::vector<Label> labels;
  std::vector<std::size_t> ranks;
};

} // namespace al2lp::ground
