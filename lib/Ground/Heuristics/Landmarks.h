#pragma once

#include "Ground/Heuristics/Relaxation.h"

namespace al2lp::ground {

/// Something that holds in some state of every plan.
struct Landmark {
  /// It holds where one of these does.
  Signals anyOf;
  /// It holds in the last state too.
  bool isGoal = false;
  /// Greedy-necessary orderings: it holds when each of these landmarks is first achieved.
  std::vector<std::size_t> neededFor = {};
  /// Reasonable orderings, for a goal: achieving one of these landmarks would undo it. All of them
  /// stand before it in the list.
  std::vector<std::size_t> bestAfter = {};
};

/// The landmarks of a relaxation's goal from the initial state. Past the budget there are fewer.
///
/// The landmarks and their greedy-necessary orderings are true of every plan, also under axioms and
/// conditional effects. Reasonable orderings are only advice. One step may achieve many landmarks,
/// so counting them is not admissible.
std::vector<Landmark> findLandmarks(const Task &task, const Relaxation &graph, Budget &budget);

} // namespace al2lp::ground
