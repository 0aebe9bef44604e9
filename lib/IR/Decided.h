#pragma once

#include "IR/Program.h"

#include <unordered_map>

namespace al2lp {

/// Which predicates a grounder decides: those that depend on no choice, no action, no function
/// that changes, and no cycle through a negation, a default or an aggregate.
class Decided {
public:
  explicit Decided(const Program &program);

  [[nodiscard]] bool contains(Predicate predicate) const;
  /// Whether each of the two depends on the other.
  [[nodiscard]] bool areMutuallyRecursive(Predicate first, Predicate second) const;

private:
  std::unordered_map<Predicate, std::size_t> nodes;
  std::vector<std::size_t> components;
  std::vector<bool> open;
};

} // namespace al2lp
