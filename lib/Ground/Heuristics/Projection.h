#pragma once

#include "Ground/Ledger.h"
#include "Ground/Task/Exclusions.h"

#include <limits>

namespace al2lp::ground {

/// The part of a state that a projection keeps. Of the rest it knows nothing.
struct Pattern {
  std::vector<MutexGroup> variables = {};
  /// Like atoms of which a few are true, such as the cells with a stone. The projection follows
  /// `tokenCount` of the true ones as they move.
  std::vector<AtomIndex> tokens = {};
  std::size_t tokenCount = 0;
};

/// The value of each variable, and then the places in `tokens` of those that are followed.
using AbstractState = std::u16string;

inline constexpr int unreachable = std::numeric_limits<int>::max();

using Predecessors = std::vector<std::vector<std::uint32_t>>;

std::vector<int> distancesTo(std::vector<std::uint32_t> goals, const Predecessors &predecessors);

/// A task seen through a pattern. Every step of the task is a step here, or changes nothing here,
/// so a state is at least as far from the goal as any abstract state that is part of it.
struct Projection {
  /// The parts of the initial state come first.
  std::vector<AbstractState> states;
  Predecessors predecessors;
  std::vector<int> distances;
  int initialDistance = 0;
};

/// There is no result past `stateLimit` abstract states, or past the budget.
std::optional<Projection> project(const Task &task, const Exclusions &exclusions,
                                  const Pattern &pattern, const Limit &stateLimit, Budget &budget);

/// That a variable has a value.
Signal hasValue(Circuit &circuit, const MutexGroup &variable, std::size_t value);
std::size_t initialValue(const Task &task, const MutexGroup &variable);

} // namespace al2lp::ground
