#pragma once

#include "Plan/Vocabulary.h"
#include "Replay/Unrolling.h"

namespace al2lp {

/// What a solver claims, in the author's names.
struct Answer {
  Plan steps = {};
  /// The shown atoms `value(Function, Value)` and `valueAt(Function, Value, State)`.
  std::vector<Term> values = {};
  std::optional<std::int64_t> cost = {};
};

/// Reads the shown atoms of a model with `length` steps. Nothing if a step is out of range.
std::optional<Answer> readAnswer(std::span<const Term> shown, int length,
                                 const SolverProgram &script, const Vocabulary &vocabulary);

/// The fewest steps that a model with these shown atoms can have.
int stepsShownIn(std::span<const Term> shown, const SolverProgram &script);

} // namespace al2lp
