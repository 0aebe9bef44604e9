#include "Encoders/EncodeGuidance.h"

#include "Encoders/Countdown.h"

#include <algorithm>
#include <map>

namespace al2lp::ground {
namespace {

constexpr Purpose stepsLeft{"steps_left", "left(N): at least N more steps follow this state."};
constexpr Purpose tooFar{"too_far", "Proved by a pattern database: the goal is at least this far."};
constexpr Purpose dead{"dead", "Proved by a pattern database: the goal is out of reach."};
constexpr Purpose needless{"needless",
                           "Move pruning: these actions need never follow those of after(N)."};
constexpr Purpose useful{"changing", "No shortest plan has a step that changes nothing."};

/// Forbids the states that are dead, or too far from the goal for the steps that are left.
void encodeDistances(const Distances &distances, Encoder &encoder) {
  Circuit &circuit = encoder.task.circuit;
  int farthest = 0;
  for (const DistanceBound &bound : distances.bounds)
    farthest = std::max(farthest, bound.distance == unreachable ? 0 : bound.distance);

  // These are chosen, and then tied to the rest of the plan, so that each bound is a plain clause.
  Signals left{always};
  Signal oneFewerNext = always;
  for (int steps = 1; steps <= farthest; ++steps) {
    const auto [now, next] = encoder.addChoice(counting("left", steps), stepsLeft);
    encoder.require(Section::Transition, stepsLeft, ~circuit.differ(now, oneFewerNext));
    encoder.require(Section::Goal, stepsLeft, ~now);
    left.push_back(now);
    oneFewerNext = next;
  }
  for (const auto &[condition, distance] : distances.bounds) {
    const bool isDead = distance == unreachable;
    const Signal tooFew = isDead ? always : ~left[static_cast<std::size_t>(distance)];
    encoder.require(Section::Always, isDead ? dead : tooFar, ~circuit.all({condition, tooFew}));
  }
}

/// An idle step is still allowed.
void forbidChangingNothing(Encoder &encoder) {
  Task &task = encoder.task;
  Signals excuses{~task.circuit.agree(currentState(task), encoder.transition.next())};
  for (const Transition::Option &option : encoder.transition.options())
    if (task.level == Level::Operators && task.operators[option.op].isIdle())
      excuses.push_back(option.chosen);
  encoder.require(Section::Transition, useful, task.circuit.any(std::move(excuses)));
}

void forbid(std::span<const Succession> successions, Encoder &encoder) {
  Circuit &circuit = encoder.task.circuit;
  std::map<std::vector<OperatorIndex>, Signal> justTaken;
  for (const auto &[first, second] : successions) {
    const auto [entry, isNew] = justTaken.try_emplace(first);
    if (isNew) {
      entry->second = encoder.addAtom(counting("after", static_cast<int>(justTaken.size())), false);
      encoder.setNext(entry->second, encoder.transition.takesOneOf(first), needless);
    }
    encoder.require(Section::Transition, needless,
                    ~circuit.all({entry->second, encoder.transition.takesOneOf(second)}));
  }
}

} // namespace

void encodeGuidance(const Guidance &guidance, Encoder &encoder) {
  encodeDistances(guidance.distances, encoder);
  encodeCountdown(guidance.additive, encoder);
  if (guidance.mustChange)
    forbidChangingNothing(encoder);
  forbid(guidance.forbidden, encoder);
}

} // namespace al2lp::ground
