#include "Support/Components.h"

#include <algorithm>
#include <limits>

namespace al2lp {

// Tarjan's algorithm, with a stack of its own because a path can be as long as the input.
std::vector<std::size_t> componentsOf(const Graph &graph) {
  constexpr std::size_t none = std::numeric_limits<std::size_t>::max();
  struct Visit {
    std::size_t node;
    std::size_t order;
    std::size_t nextEdge = 0;
  };
  std::vector<std::size_t> component(graph.size(), none);
  std::vector<std::size_t> lowest(graph.size(), none);
  std::vector<std::size_t> open;
  std::vector<Visit> path;
  std::size_t count = 0;

  const auto enter = [&](std::size_t node) {
    lowest[node] = open.size();
    path.push_back({node, open.size()});
    open.push_back(node);
  };
  for (std::size_t root = 0; root < graph.size(); ++root) {
    if (lowest[root] == none)
      enter(root);
    while (!path.empty()) {
      Visit &visit = path.back();
      if (visit.nextEdge < graph[visit.node].size()) {
        const std::size_t next = graph[visit.node][visit.nextEdge];
        if (lowest[next] == none) {
          enter(next);
          continue;
        }
        if (component[next] == none)
          lowest[visit.node] = std::min(lowest[visit.node], lowest[next]);
        ++visit.nextEdge;
        continue;
      }
      if (lowest[visit.node] == visit.order) {
        for (; open.size() > visit.order; open.pop_back())
          component[open.back()] = count;
        ++count;
      }
      path.pop_back();
    }
  }
  return component;
}

} // namespace al2lp
