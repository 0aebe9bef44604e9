#pragma once

#include "Step/Encoding/Encoder.h"
#include "Step/Task/Samples.h"

namespace al2lp::step {

/// An action of `second` need never directly follow one of `first`.
struct Succession {
  std::vector<ActionIndex> first;
  std::vector<ActionIndex> second;
};

/// The successions that provably undo each other, or do no more than the second would alone. No
/// shortest plan has one.
std::vector<Succession> findDetours(Task &task);

/// The successions that can provably be swapped, each in one of its two orders. Some shortest
/// plan has none.
std::vector<Succession> findSwaps(Task &task);

/// Whether an action often leaves a sampled state as it is.
bool oftenChangesNothing(const Task &task, const std::vector<States> &samples);
/// No shortest plan has such a step. An idle step is still allowed.
void forbidChangingNothing(Encoder &encoder);

void forbid(std::span<const Succession> successions, Encoder &encoder);

} // namespace al2lp::step
