#include "Support/Graph.h"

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

Cycles::Cycles(const Graph &graph) : componentOf(componentsOf(graph)), onCycle(graph.size()) {
  for (std::size_t node = 0; node < graph.size(); ++node) {
    members.resize(std::max(members.size(), componentOf[node] + 1));
    members[componentOf[node]].push_back(node);
    onCycle[node] = std::ranges::any_of(
        graph[node], [&](std::size_t target) { return componentOf[target] == componentOf[node]; });
  }
}

std::vector<bool> reachableFrom(const Graph &graph, std::vector<std::size_t> starts) {
  std::vector<bool> reached(graph.size());
  while (!starts.empty()) {
    const std::size_t node = starts.back();
    starts.pop_back();
    if (reached[node])
      continue;
    reached[node] = true;
    starts.insert(starts.end(), graph[node].begin(), graph[node].end());
  }
  return reached;
}

Graph reversed(const Graph &graph) {
  Graph result(graph.size());
  for (std::size_t node = 0; node < graph.size(); ++node)
    for (const std::size_t target : graph[node])
      result[target].push_back(node);
  return result;
}

} // namespace al2lp
