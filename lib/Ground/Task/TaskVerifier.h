#pragma once

#include "Ground/Task/Task.h"

#include <string>

namespace al2lp::ground {

enum class TaskPart : std::uint8_t {
  Whole,
  Policy,
  Atom,
  Choice,
  Variable,
  FirstValue,
  Start,
  Valid,
  Mutex,
  Invariant,
  Action,
  Operator,
  Score,
  CountedRoles,
  StartCost,
  EndCost,
};

struct TaskViolation {
  std::string message;
  TaskPart part = TaskPart::Whole;
  /// Which of that kind, where a task has a list of them.
  std::size_t index = 0;
};

/// The first rule of form that a task breaks, if any. What it says is proved is taken on trust,
/// except in the initial state.
std::optional<TaskViolation> verify(const Task &task);

inline constexpr std::string_view negatedRecursion =
    "a derived variable depends on itself through a negation";

} // namespace al2lp::ground
