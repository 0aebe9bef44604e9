#pragma once

#include "IR/Program.h"

#include <unordered_map>
#include <unordered_set>

namespace al2lp {

/// Hands out names that are not in use yet.
class NameSupply {
public:
  NameSupply() = default;
  /// Reserves the name of each predicate of `program`.
  explicit NameSupply(const Program &program);

  void reserve(Name name) { used.insert(name); }
  [[nodiscard]] bool isFree(Name name) const { return !used.contains(name); }

  /// `wanted` if it is free, and otherwise `wanted_2`, `wanted_3` and so on.
  Name fresh(std::string_view wanted);

private:
  std::unordered_set<Name> used;
  std::unordered_map<Name, int> lastSuffix;
};

/// Hands out names that no variable of the rule has.
NameSupply variableNames(const Rule &rule);

} // namespace al2lp
