#pragma once

#include "IR/Program.h"

#include <unordered_map>

namespace al2lp::step {

/// What a predicate of the layered program stands for.
enum class Layer : std::uint8_t {
  /// A predicate of the source in the first state, in the current one, or in the next.
  First,
  Current,
  Next,
  /// A predicate that the state carries over, in the current state. It is a free choice.
  Carried,
  /// The free choices `does` and `acting`.
  Does,
  Acting,
  /// `does` may be chosen.
  Allowed,
  /// A constraint is broken: by the statics or the first state; by the current state; by that
  /// state with its action; by the transition; by the current state as the last.
  BadStart,
  BadState,
  BadAction,
  BadTransition,
  BadEnd,
};

/// One step of a transition system as a program without time. Whatever the next state may hold,
/// the current one may too, so its grounding covers every step of every plan.
struct Layers {
  struct Meaning {
    Layer layer;
    /// The predicate's name in the source.
    Name name;
  };

  Program program;
  std::unordered_map<Name, Meaning> meanings;
};

/// There is no result if anything but the action is chosen, if a state depends on its own action,
/// or if the rules speak of the step's number.
std::optional<Layers> layersOf(const Program &program);

} // namespace al2lp::step
