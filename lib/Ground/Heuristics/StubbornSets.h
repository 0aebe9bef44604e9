#pragma once

#include "Ground/Heuristics/Tables.h"

namespace al2lp::ground {

/// Strong stubborn sets. Of the operators that apply in a state they keep a few, such that each
/// plan from there can be reordered to start with one of those. Its steps, cost and last state
/// stay.
///
/// The task must be exact. It may have axioms and conditional effects, which splitting has removed.
class StubbornSets {
public:
  StubbornSets(FactoredTask factored, FactoredCondition ends);

  /// About how much work it takes to learn which transitions interfere, over the first few states.
  static std::int64_t workToStart(const FactoredTask &task);

  /// Calls `keep` with each operator to keep, and adds what it took to `work`, in units of about a
  /// nanosecond. Where the goal may hold it keeps all.
  void forEachKept(const Valuation &state, const std::function<void(std::uint32_t)> &keep,
                   std::int64_t &work);

private:
  using Places = std::vector<std::uint32_t>;
  /// What is known of a relation. The lists are of relations, and are made on demand.
  struct Entry {
    Places transitions;
    /// Those that may make it apply.
    std::optional<Places> enablers;
    /// Those that it does not commute with, in some value to which both apply.
    std::optional<Places> rivals;
    /// The last round in which its transitions, its enablers and its rivals were added.
    std::uint64_t added = 0;
    std::uint64_t enabled = 0;
    std::uint64_t rivalled = 0;
  };

  template <class Test> Places relationsOn(VariableIndex variable, const Test &test);
  template <class Test> Places leadingInto(VariableIndex variable, const Test &isInside);
  void add(const Places &relations);
  bool addGoalAchievers(const Valuation &state);
  /// Returns whether the transition applies.
  bool close(const FactoredTask::Transition &transition, const Valuation &state);

  FactoredTask task;
  FactoredCondition goal;
  std::vector<Places> relationsOfVariable;
  std::vector<Entry> entries;
  /// For each condition of each case of the goal.
  std::vector<std::vector<std::optional<Places>>> achievers;

  std::uint64_t round = 0;
  std::vector<std::uint64_t> addedIn;
  Places queue;
  std::size_t visits = 0;
};

} // namespace al2lp::ground
