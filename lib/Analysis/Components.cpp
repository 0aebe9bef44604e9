#include "Analysis/Components.h"

#include <algorithm>
#include <limits>

namespace al2lp {
namespace {

constexpr std::size_t none = std::numeric_limits<std::size_t>::max();

/// Tarjan's algorithm, with its own stack, since a path may be as long as the input.
class ComponentSearch {
public:
  ComponentSearch(const Graph &graph, Components &result)
      : graph(graph), result(result), order(graph.size(), none), lowest(graph.size()) {}

  void searchFrom(std::size_t root) {
    if (order[root] == none)
      enter(root);
    while (!path.empty()) {
      const std::size_t node = path.back().node;
      if (path.back().nextEdge == graph[node].size()) {
        leave(node);
        continue;
      }
      const std::size_t target = graph[node][path.back().nextEdge++];
      if (order[target] == none)
        enter(target);
      else if (result.componentOf[target] == none)
        lowest[node] = std::min(lowest[node], order[target]);
    }
  }

private:
  struct Visit {
    std::size_t node;
    std::size_t nextEdge = 0;
  };

  void enter(std::size_t node) {
    order[node] = lowest[node] = visited++;
    unassigned.push_back(node);
    path.push_back({node});
  }

  void leave(std::size_t node) {
    path.pop_back();
    if (!path.empty())
      lowest[path.back().node] = std::min(lowest[path.back().node], lowest[node]);
    if (lowest[node] != order[node])
      return;
    std::vector<std::size_t> component;
    while (result.componentOf[node] == none) {
      result.componentOf[unassigned.back()] = result.members.size();
      component.push_back(unassigned.back());
      unassigned.pop_back();
    }
    std::ranges::sort(component);
    result.members.push_back(std::move(component));
  }

  const Graph &graph;
  Components &result;
  std::vector<std::size_t> order;
  std::vector<std::size_t> lowest;
  std::vector<std::size_t> unassigned;
  std::vector<Visit> path;
  std::size_t visited = 0;
};

} // namespace

Components::Components(const Graph &graph)
    : componentOf(graph.size(), none), onCycle(graph.size()) {
  ComponentSearch search(graph, *this);
  for (std::size_t node = 0; node < graph.size(); ++node)
    search.searchFrom(node);
  for (std::size_t node = 0; node < graph.size(); ++node)
    onCycle[node] = std::ranges::any_of(
        graph[node], [&](std::size_t target) { return componentOf[target] == componentOf[node]; });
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
