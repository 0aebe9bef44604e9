#pragma once

#include "IR/NameSupply.h"
#include "IR/Timed.h"

#include <functional>

/// What the passes that rewrite rules share.
namespace al2lp {

/// Whether anything but the program's rules relies on the predicate's atoms as they are: it is
/// shown, is a cost, or has a fixed meaning. A game's `holds` and `goal` are only read by rules.
bool isInterface(Predicate predicate, const Program &program);

/// Keeps the rules whose indices pass the test. Returns whether any went.
bool keepRules(Program &program, const std::function<bool(std::size_t)> &keep);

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
