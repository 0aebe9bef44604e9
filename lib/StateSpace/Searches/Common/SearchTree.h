#pragma once

#include "StateSpace/Searches/Search.h"
#include "StateSpace/StateRegistry.h"

#include <deque>

namespace al2lp::statespace {

/// The states of a best-first search, each with one path to it. State 0 is the initial one.
///
/// Under `maxSteps` a shorter path replaces the first, and the state must then be expanded again.
/// So a search that has nothing left to expand has missed no plan that counts.
class SearchTree {
public:
  SearchTree(const SearchContext &context, std::size_t extraBytes)
      : states(context.space.words(), context.supervisor, sizeof(int) + extraBytes),
        maxSteps(context.query.maxSteps) {
    states.insert(context.space.packing().initial());
  }

  /// Notes a step to a state, and returns whether that is to be expanded. New states must come in
  /// the order of their numbers.
  bool reach(StateId id, StateId parent) {
    if (id == depths.size())
      depths.emplace_back();
    else if (!maxSteps || depths[id] <= depths[parent] + 1)
      return false;
    depths[id] = depths[parent] + 1;
    states.parentOf(id) = parent;
    return true;
  }

  /// Whether the steps from a state count. If not, the search is cut short.
  bool allowsStepFrom(StateId id) {
    wasCutShort = wasCutShort || depths[id] == maxSteps;
    return depths[id] != maxSteps;
  }

  StateRegistry states;
  bool wasCutShort = false;

private:
  std::optional<int> maxSteps;
  std::deque<int> depths{0};
};

} // namespace al2lp::statespace
