#pragma once

#include "Analysis/DependencyGraph.h"
#include "Analysis/Domains.h"
#include "IR/NameSupply.h"
#include "Passes/Pass.h"

#include <functional>

/// What the passes that rewrite rules share.
namespace al2lp {

/// The predicates whose atoms something other than the program's rules relies on: they are shown,
/// are costs, or have a fixed meaning. A game's `holds` and `goal` are only read by rules.
class Interface {
public:
  explicit Interface(const Program &program);
  [[nodiscard]] bool contains(Predicate predicate) const;

private:
  PredicateSet listed;
};

/// Keeps the rules whose indices pass the test. Returns whether any went.
bool keepRules(Program &program, const std::function<bool(std::size_t)> &keep);

void addOnce(std::vector<Literal> &body, const Literal &literal);

/// The predicates that rules may give thousands of atoms in a step, and that a pass may change.
/// Readers come first. A long program gets few, as each may cost a look at all its rules.
std::vector<Predicate> widePredicates(const Program &program, const DependencyGraph &graph,
                                      const Domains &domains, const PassOptions &options);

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
