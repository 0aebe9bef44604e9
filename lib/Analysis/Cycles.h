#pragma once

#include "Support/Components.h"

namespace al2lp {

/// The strongly connected components of a graph. Each comes after those that it points to.
struct Cycles {
  explicit Cycles(const Graph &graph);

  /// For each node, the index of its component.
  std::vector<std::size_t> componentOf;
  std::vector<std::vector<std::size_t>> members;
  /// For each node, whether a path leads from it back to it.
  std::vector<bool> onCycle;
};

/// For each node, whether it is one of `starts` or a path leads to it from one.
std::vector<bool> reachableFrom(const Graph &graph, std::vector<std::size_t> starts);

Graph reversed(const Graph &graph);

} // namespace al2lp
