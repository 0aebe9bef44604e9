#pragma once

#include "Engine/Engine.h"

namespace al2lp::engine {

/// Whether `a` is strictly the better plan. Any plan beats none.
inline bool beats(const Merit &a, const std::optional<Merit> &b, Quality quality) {
  if (!b || a.score != b->score)
    return !b || a.score > b->score;
  if (quality == Quality::Shortest && a.steps != b->steps)
    return a.steps < b->steps;
  return quality != Quality::AnyPlan && a.cost < b->cost;
}

} // namespace al2lp::engine
