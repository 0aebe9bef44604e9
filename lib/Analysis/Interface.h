#pragma once

#include "IR/Predicates.h"

namespace al2lp {

/// The predicates whose atoms something other than the program's rules relies on: they are shown,
/// are costs, or have a fixed meaning. A game's `holds` is only read by rules, and so is
/// its `goal` once a target is set.
class Interface {
public:
  explicit Interface(const Program &program);
  [[nodiscard]] bool contains(Predicate predicate) const;

private:
  PredicateSet listed;
};

} // namespace al2lp
