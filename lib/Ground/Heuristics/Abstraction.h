#pragma once

#include "Ground/Heuristics/PartialState.h"
#include "Ground/Heuristics/Tables.h"

#include <map>

namespace al2lp::ground {

/// A factored task seen through a pattern, as an explicit graph whose nodes are ranks. Transitions
/// that do the same to the pattern share a label, so that distances are quick to find again under
/// other costs. They are admissible under axioms and conditional effects.
struct Abstraction {
  struct Edge {
    std::uint32_t neighbour;
    std::uint32_t label;
  };
  struct Member {
    std::uint32_t transition;
    std::uint32_t label;
  };

  /// The pattern database for some costs, none of which is negative. If asked, it also gives the
  /// first edge of a cheapest path from each node. A goal is its own neighbour.
  [[nodiscard]] Table distances(const TransitionCosts &costs, Budget &budget,
                                std::vector<Edge> *firstEdges = nullptr) const;
  /// The least cost of each label under which the distances stay. It may be negative.
  [[nodiscard]] std::vector<std::int64_t> saturatedCosts(const Table &distances,
                                                         Budget &budget) const;
  [[nodiscard]] std::size_t nodeCount() const { return firstEdge.size() - 1; }
  [[nodiscard]] std::size_t size() const { return nodeCount() + edges.size() + members.size(); }
  [[nodiscard]] std::span<const Edge> edgesTo(std::size_t node) const {
    return std::span(edges).subspan(firstEdge[node], firstEdge[node + 1] - firstEdge[node]);
  }

  AbstractVariables pattern;
  /// The transitions that change some variable of the pattern, in the order of their labels.
  std::vector<Member> members = {};
  /// For each label: whether it also leads from some node to itself. No edge says so.
  std::vector<bool> loops = {};
  std::vector<std::uint32_t> goals = {};
  std::vector<std::uint32_t> firstEdge = {};
  std::vector<Edge> edges = {};
};

/// Makes the abstractions of one task, without the states that break a mutex group. It remembers
/// what it has learnt of each abstract variable.
class Abstractor {
public:
  /// All three must outlive it.
  Abstractor(const Task &source, const FactoredTask &task, const FactoredCondition &goal);

  /// There is none if it would have more than `mostEdges` nodes or edges.
  std::optional<Abstraction> project(const AbstractVariables &pattern, std::size_t mostEdges,
                                     Budget &budget);

  /// Frees what it knows of variables that are not whole, of which there is no end.
  void forgetPartial() {
    std::erase_if(quotients, [](const auto &entry) { return !entry.first.isWhole(); });
  }

  const FactoredTask &task;
  const FactoredCondition &goal;

private:
  using Arcs = std::vector<Relation::Arc>;
  /// The relations of a variable, between the classes of an abstract one.
  struct Quotient {
    /// No two are equal. The first keeps every class.
    std::vector<Arcs> relations;
    std::vector<bool> changes;
    /// For each of the variable's `relationsOf`, its place in `relations`.
    std::vector<std::uint32_t> images;
    /// For each class, its value if it has only one.
    std::vector<std::optional<Value>> soleValues;
  };
  /// A relation for each variable of a pattern, as its place in the quotient.
  using Label = std::vector<std::uint32_t>;

  const Quotient &quotientOf(const AbstractVariable &variable, Budget &budget);
  std::vector<Label> findLabels(Abstraction &abstraction, Budget &budget) const;
  void markPossible(std::span<const AbstractVariable> rest, std::size_t rank,
                    std::vector<char> &isPossible);
  [[nodiscard]] std::vector<std::uint32_t> goalsOf(const AbstractVariables &pattern,
                                                   const std::vector<char> &isPossible) const;

  PartialState state;
  /// For each variable, the transitions that change it, and its relations.
  std::vector<std::vector<std::uint32_t>> writers;
  std::vector<std::vector<std::uint32_t>> relationsOf;
  /// For each relation, its place among those of its variable.
  std::vector<std::uint32_t> localPlaces;
  std::map<AbstractVariable, Quotient> quotients;
  /// Those of the pattern in hand.
  std::vector<const Quotient *> current;
};

} // namespace al2lp::ground
