#pragma once

#include "Ground/Grounding/Grounding.h"
#include "Ground/Passes/TaskPass.h"
#include "IR/PlanPromise.h"

#include <set>

namespace al2lp::ground {

struct EncodingRequest {
  PlanPromise promise;
  /// Takes the encodings that only pay on large tasks for small ones too, so as to test them.
  bool eager;
};

/// What a reader of the answers must know about an encoding.
struct Encoding {
  /// Of the task's plans.
  PlanPromise kept = PlanPromise::Every;
  /// The lengths at which the goal is asked for, if it is not at all of them.
  std::set<int> askedLengths = {};
  /// Whether one step of the solver takes many actions.
  bool isExistsStep = false;
  /// Proved: if there is a plan, there is one of at most this many steps.
  std::optional<int> provedBound = {};
};

/// Chooses an encoding and writes it into the program that the task was ground from: in place of
/// its rules for a step or, where those are smaller or say more, beside them.
Encoding encodeTask(Task &task, TaskContext &context, const Origin &origin, EncodingRequest request,
                    Program &program);

} // namespace al2lp::ground
