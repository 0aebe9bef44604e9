#pragma once

#include <cstddef>
#include <vector>

namespace al2lp {

/// The successors of each node.
using Graph = std::vector<std::vector<std::size_t>>;

/// The number of each node's strongly connected component. No edge leads to a higher number.
std::vector<std::size_t> componentsOf(const Graph &graph);

} // namespace al2lp
