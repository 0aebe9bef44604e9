#pragma once

#include "Ground/Ledger.h"
#include "Ground/Task/Task.h"

#include <algorithm>

/// An operator task without its circuit, in the manner of SAS+. Each operator is split into
/// transitions, and a transition relates the values of each variable before and after, whatever the
/// other variables are. So a clock or a toggle needs no split, while a move of "the tile beside the
/// gap" becomes one transition for each tile and cell.
///
/// Every step from a reachable state is a transition that costs no more, also under axioms and
/// conditional effects. So a lower bound for the factored task is one for the task. `valid` is not
/// looked at.
namespace al2lp::ground {

using VariableIndex = std::uint32_t;
/// Numbered as in a packed state: if a variable may have no atom, that is 0 and its atoms follow.
using Value = std::uint32_t;

struct Fact {
  VariableIndex variable;
  Value value;

  auto operator<=>(const Fact &) const = default;
};

/// What a transition asks of one variable and does to it. It applies only to a value with an arc.
struct Relation {
  struct Arc {
    Value from;
    Value to;

    auto operator<=>(const Arc &) const = default;
  };

  VariableIndex variable;
  /// In ascending order, and never empty.
  std::vector<Arc> arcs;
  /// Whether some arc leads to another value. If none does, it is only a condition.
  bool changes = false;

  /// Where the first arc from a value leads.
  [[nodiscard]] std::optional<Value> after(Value value) const {
    const auto arc = std::ranges::lower_bound(arcs, value, {}, &Arc::from);
    return arc != arcs.end() && arc->from == value ? std::optional(arc->to) : std::nullopt;
  }
};

struct FactoredTask {
  struct Transition {
    std::uint32_t op;
    std::int64_t cost;
    /// Places in `relations`, in the order of their variables. Any other variable keeps its value.
    std::vector<std::uint32_t> relations;
  };

  /// How many values each of the task's variables has.
  std::vector<Value> sizes;
  std::vector<Value> initial;
  /// What each atom stands for.
  std::vector<Fact> facts;
  /// No two are equal.
  std::vector<Relation> relations;
  /// In the order of their operators.
  std::vector<Transition> transitions;
  /// Whether each transition from a reachable state is also a step of its operator, at that cost.
  /// Then no value has two arcs in a relation. It is false if something recursive or too large was
  /// relaxed. States that break a mutex group may have any transitions.
  bool isExact = true;
};

/// The states in which a signal holds, as a union of products.
struct FactoredCondition {
  struct Among {
    VariableIndex variable;
    /// In ascending order, and never empty.
    std::vector<Value> values;
  };

  /// Each is in the order of its variables. With no case, the signal never holds.
  std::vector<std::vector<Among>> cases;
  /// If not, the cases also cover reachable states in which the signal is false.
  bool isExact = true;
};

/// Past the budget, operators are relaxed instead of split.
FactoredTask splitOperators(const Task &task, Budget &budget);
FactoredCondition splitCondition(const Task &task, Signal condition, Budget &budget);

} // namespace al2lp::ground
