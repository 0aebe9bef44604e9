#pragma once

#include "Ground/Circuit/Circuit.h"
#include "Ground/Ledger.h"
#include "Solver/GroundProgram.h"
#include "Support/Graph.h"

namespace al2lp::ground {

/// Turns the atoms of a ground program into signals, given signals for the atoms that it chooses.
/// No atom may depend on itself through a negation. After one full pass,
/// the effect of changing one choice costs only what depends on it.
class Specialiser {
public:
  Specialiser(const GroundProgram &program, Circuit &circuit, Budget &budget);

  void assign(GroundAtom chosen, Signal value) { values[index(chosen)] = value; }
  /// The full pass.
  void deriveAll();
  /// Calls `inspect` while each of the `chosen` atoms has this other value.
  void suppose(std::span<const GroundAtom> chosen, Signal value,
               const std::function<void()> &inspect);

  /// An atom that the program lacks is given as 0.
  [[nodiscard]] Signal operator[](GroundAtom atom) const { return values[index(atom)]; }

private:
  using Index = std::size_t;
  static Index index(GroundLiteral literal) { return static_cast<Index>(std::abs(literal)); }

  [[nodiscard]] bool isRecursive(Index component) const;
  Signal bodyOf(Index number);
  Signal anyBodyOf(std::span<const Index> rules);
  Signal revisedValue(Index atom);
  void deriveRecursive(Index component);
  /// The rules of a recursive component that can fire, by their heads.
  std::unordered_map<Index, std::vector<Index>> supportedRules(Index component);

  const GroundProgram &program;
  Circuit &circuit;
  Budget &budget;
  std::vector<std::vector<Index>> rulesFor;
  std::vector<std::vector<Index>> readers;
  Cycles cycles;
  Signals values;

  /// From the full pass: each rule's body, and the rules of each atom that are not plainly false.
  Signals bodies;
  std::vector<std::vector<Index>> liveRules;
  /// During `suppose`: the rules that read a changed atom, by their heads.
  std::vector<std::vector<Index>> touchedRules;
  std::vector<bool> isTouched;
};

} // namespace al2lp::ground
