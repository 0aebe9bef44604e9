#pragma once

#include "IR/NameSupply.h"
#include "IR/Predicates.h"

namespace al2lp {

/// Replaces predicates by ones with fewer arguments. Each keeps its name unless another has it too.
class Reshaper {
public:
  explicit Reshaper(Program &program);

  Atom shorten(const Atom &atom, std::span<const Term> kept);
  [[nodiscard]] bool hasChanged() const { return !shortened.empty(); }

private:
  Program &program;
  NameSupply names;
  std::unordered_map<Name, PredicateSet> namesakes;
  std::unordered_map<Predicate, Name> shortened;
};

} // namespace al2lp
