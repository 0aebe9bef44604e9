#include "Analysis/Cycles.h"

#include <algorithm>

namespace al2lp {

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
