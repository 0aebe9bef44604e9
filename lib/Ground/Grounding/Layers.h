#pragma once

#include "IR/Program.h"

#include <unordered_map>

namespace al2lp::ground {

/// What a predicate of the layered program stands for.
enum class Layer : std::uint8_t {
  /// A predicate of the source that has no time. It keeps its name.
  Static,
  /// A predicate of the source in the first state, in the current one, or in the next.
  First,
  Current,
  Next,
  /// A predicate that only transitions derive, or only goal rules.
  During,
  Last,
  /// A predicate that the state carries over, in the current state. It is a free choice.
  Carried,
  /// The free choices `does` and `acting`.
  Does,
  Acting,
  /// `does` may be chosen.
  Legal,
  /// A constraint is broken: by the statics or the first state; by the current state, with what is
  /// done in it; by the transition; by the current state as the last.
  BadStart,
  BadState,
  BadTransition,
  BadEnd,
  /// An atom that costs its first argument at the start, in a step, or in the last state.
  StartCost,
  StepCost,
  EndCost,
  /// `goal(Role, Score)` in the current state.
  Score,
};

/// One step of a transition system as a program without time and without constraints. Whatever the
/// next state may hold, the current one may too, so its grounding covers every step of every plan.
struct Layers {
  struct Meaning {
    Layer layer;
    /// The predicate's name in the source.
    Name name;
  };

  Program program;
  std::unordered_map<Name, Meaning> meanings;
};

/// `expanded` must not speak of the step's number.
Layers layersOf(const Program &expanded);

} // namespace al2lp::ground
