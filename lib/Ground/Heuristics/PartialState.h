#pragma once

#include "Ground/Heuristics/FactoredTask.h"
#include "Ground/Task/Exclusions.h"

namespace al2lp::ground {

/// What is assumed of a reachable state, and what follows from that by the mutex groups.
/// Assumptions are taken back in the reverse of their order.
class PartialState {
public:
  explicit PartialState(const Task &task);

  [[nodiscard]] const std::vector<Fact> &facts() const { return factOfAtom; }
  [[nodiscard]] std::optional<AtomIndex> atomFor(Fact fact) const;
  [[nodiscard]] const std::vector<std::size_t> &groupsOf(AtomIndex atom) const {
    return exclusions.groupsOf(atom);
  }

  [[nodiscard]] bool allows(Fact fact) const;
  [[nodiscard]] std::optional<bool> valueOf(AtomIndex atom) const;
  /// The values that it allows, in ascending order.
  [[nodiscard]] std::vector<Value> valuesOf(VariableIndex variable) const;
  /// The variables of the assumptions, in ascending order.
  [[nodiscard]] std::vector<VariableIndex> assumedVariables() const;

  /// The fact must be allowed.
  void assume(Fact fact);
  void ruleOut(Fact fact);
  [[nodiscard]] std::size_t assumptions() const { return trail.size(); }
  void takeBackTo(std::size_t count);

private:
  static constexpr Value open = ~Value{0};

  const Task &task;
  Exclusions exclusions;
  std::vector<Fact> factOfAtom;
  std::vector<Value> values;
  std::vector<std::vector<bool>> isRuledOut;
  /// Whether an atom of each mutex group is assumed.
  std::vector<bool> isTaken;
  /// Each fact, and whether it was assumed to hold.
  std::vector<std::pair<Fact, bool>> trail;
};

} // namespace al2lp::ground
