#pragma once

#include "Replay/Replayer.h"
#include "Replay/Unrolling.h"

namespace al2lp {

/// An answer, carried out on a program that follows it.
class Validation {
public:
  /// Only the first `length` steps are taken.
  Validation(const SolverProgram &script, const Answer &answer, std::size_t length);

  /// Grounds so many states, with the actions taken in them. Returns whether they have a solution.
  bool reach(std::size_t states);
  /// Why an action is not one that the program declares, if it is not.
  [[nodiscard]] std::optional<Finding::Cause> misfit(const Assignment &action,
                                                     const Vocabulary &vocabulary) const;
  /// The states so far, in a solution that meets the goal if `complete` and if one does. Its cost
  /// is the least, or any up to what the answer claims.
  Run read(const Problem &problem, bool complete);

  [[nodiscard]] Unrolling &ground() { return unrolling; }

private:
  /// Calls of the solver's work hook.
  std::shared_ptr<std::size_t> work = std::make_shared<std::size_t>();
  Unrolling unrolling;
  const SolverProgram *script;
  const Answer *answer;
};

} // namespace al2lp
