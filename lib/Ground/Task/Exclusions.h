#pragma once

#include "Ground/Task/Simulator.h"

namespace al2lp::ground {

/// What one true atom says of the others, by a task's groups.
class Exclusions {
public:
  explicit Exclusions(const Task &task);

  /// The indices of the groups that an atom is in.
  [[nodiscard]] const std::vector<std::size_t> &groupsOf(AtomIndex atom) const {
    return groupsByAtom[atom];
  }
  /// Makes an atom true, and those that it excludes false. That may contradict what was known.
  void makeTrue(States &states, AtomIndex atom, Lanes lanes) const;
  /// The same for one value of a variable.
  void assign(States &states, const MutexGroup &variable, std::size_t value, Lanes lanes) const;

private:
  const Task &task;
  std::vector<std::vector<std::size_t>> groupsByAtom;
};

/// Returns the lanes in which some atom is both true and false, and leaves it true there.
Lanes takeContradictions(States &states);

/// What a projection may follow: the groups that are more than a pair of rivals, and as a variable
/// of two values each other atom whose first value is known.
std::vector<MutexGroup> patternVariables(const Task &task);

} // namespace al2lp::ground
