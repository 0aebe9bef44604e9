#pragma once

#include <cstddef>
#include <vector>

namespace al2lp {

/// The successors of each node.
using Graph = std::vector<std::vector<std::size_t>>;

/// The number of each node's strongly connected component. No edge leads to a higher number.
std::vector<std::size_t> componentsOf(const Graph &graph);

/// The strongly connected components of a graph. Each comes after those that it points to.
struct Cycles {
  Cycles() = default;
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
