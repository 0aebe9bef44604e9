#pragma once

#include "IR/PlanPromise.h"
#include "Step/Guidance/Detours.h"
#include "Step/Guidance/Distances.h"
#include "Step/Guidance/Workload.h"
#include "Step/Invariants/Analyse.h"

namespace al2lp::step {

/// What is proved of the plans that take one action a step, and spares a solver the search.
struct Guidance {
  Distances distances;
  Workload workload;
  bool mustChange = false;
  std::vector<Succession> detours;
  std::vector<Succession> swaps;
};

Guidance findGuidance(Task &task, const Findings &findings, PlanPromise promise);
void encodeGuidance(Guidance guidance, Encoder &encoder);

} // namespace al2lp::step
