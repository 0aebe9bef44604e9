#pragma once

#include "Ground/Circuit/Circuit.h"
#include "Solver/GroundProgram.h"

namespace al2lp::ground {

/// Part of a circuit as a ground logic program, in which each input is a free choice.
class Translation {
public:
  Translation(const Circuit &circuit, std::span<const Signal> roots);

  /// `signal` is a root, or an input. An input that no root depends on is 0.
  [[nodiscard]] GroundLiteral literalOf(Signal signal) const;
  [[nodiscard]] std::vector<GroundLiteral> literalsOf(std::span<const Signal> signals) const;

  GroundProgram program;

private:
  /// Whether the gate becomes part of the rules of the one disjunction that reads it.
  [[nodiscard]] bool isInlined(Signal operand) const;
  void define(GroundAtom atom, const Gate &gate);

  const Circuit &circuit;
  /// An atom is numbered by its gate's place here.
  std::vector<GateId> cone;
  /// For each atom. A use that needs the atom counts twice.
  std::vector<std::size_t> uses;
};

} // namespace al2lp::ground
