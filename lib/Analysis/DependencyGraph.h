#pragma once

#include "IR/Predicates.h"
#include "Support/Graph.h"

#include <unordered_map>

namespace al2lp {

/// Which predicates the rules of each predicate read. Rules are named by their index in the
/// program.
class DependencyGraph {
public:
  struct Dependency {
    Predicate on;
    /// Whether it is read under `not` or in an aggregate.
    bool negative;
    /// Whether a transition reads it in the earlier state.
    bool earlier;
    std::size_t rule;
  };

  /// Which dependencies a walk follows.
  enum class Span : std::uint8_t { OneState, AllStates };

  explicit DependencyGraph(const Program &program);

  /// Every predicate of a rule, in order of first appearance.
  [[nodiscard]] std::span<const Predicate> predicates() const { return names; }
  [[nodiscard]] std::span<const std::size_t> rulesFor(Predicate predicate) const;
  [[nodiscard]] std::span<const Dependency> dependenciesOf(Predicate predicate) const;

  /// `roots`, and whatever depends on them.
  [[nodiscard]] PredicateSet dependingOn(std::span<const Predicate> roots, Span span) const;

  /// The groups of predicates that depend on each other within one state. Each comes after those
  /// that it depends on.
  [[nodiscard]] std::vector<std::vector<Predicate>> components() const;
  /// Whether the two lie on one cycle within a state.
  [[nodiscard]] bool shareCycle(Predicate first, Predicate second) const;
  [[nodiscard]] bool isRecursive(Predicate predicate) const {
    return shareCycle(predicate, predicate);
  }
  /// Whether it lies on a cycle through a negative dependency, within a state.
  [[nodiscard]] bool isUnstratified(Predicate predicate) const;

private:
  struct Node {
    std::vector<std::size_t> rules;
    std::vector<Dependency> dependencies;
  };

  std::size_t add(Predicate predicate);
  void addRule(const Rule &rule, std::size_t index, const PredicateSet &betweenStates);
  [[nodiscard]] Graph edges(Span span) const;

  std::unordered_map<Predicate, std::size_t> indices;
  std::vector<Predicate> names;
  std::vector<Node> nodes;
  Cycles cycles;
  std::vector<bool> unstratifiedComponents;
};

} // namespace al2lp
