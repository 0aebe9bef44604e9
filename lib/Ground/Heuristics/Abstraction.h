#pragma once

#include "Ground/Heuristics/PartialState.h"
#include "Ground/Heuristics/Tables.h"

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

  Variables pattern;
  /// The transitions that change some variable of the pattern, in the order of their labels.
  std::vector<Member> members = {};
  /// For each label: whether it also leads from some node to itself. No edge says so.
  std::vector<bool> loops = {};
  std::vector<std::uint32_t> goals = {};
  std::vector<std::uint32_t> firstEdge = {};
  std::vector<Edge> edges = {};
};

/// Makes the abstractions of one task, without the states that break a mutex group.
class Abstractor {
public:
  /// All three must outlive it.
  Abstractor(const Task &source, const FactoredTask &task, const FactoredCondition &goal);

  /// There is none if it would have more than `mostEdges` nodes or edges.
  std::optional<Abstraction> project(const Variables &pattern, std::size_t mostEdges,
                                     Budget &budget);

  const FactoredTask &task;
  const FactoredCondition &goal;

private:
  /// A relation for each variable of a pattern, as its place in the task.
  using Label = std::vector<std::uint32_t>;

  std::vector<Label> findLabels(Abstraction &abstraction, Budget &budget) const;
  void markPossible(std::span<const VariableIndex> rest, std::size_t rank,
                    std::vector<char> &isPossible);
  [[nodiscard]] std::vector<std::uint32_t> goalsOf(const Variables &pattern,
                                                   const std::vector<char> &isPossible) const;

  PartialState state;
  /// For each variable, the transitions that change it.
  std::vector<std::vector<std::uint32_t>> writers;
};

} // namespace al2lp::ground
