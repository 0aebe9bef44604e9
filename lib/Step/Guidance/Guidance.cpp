#include "Step/Guidance/Guidance.h"

#include "Step/Guidance/Countdown.h"

#include <algorithm>

namespace al2lp::step {

Guidance findGuidance(Task &task, const Findings &findings, PlanPromise promise) {
  Guidance guidance;
  guidance.distances = tokenDistances(task, findings.families);
  guidance.workload = findWorkload(task, findings.families, findings.samples);
  if (promise != PlanPromise::Every) {
    guidance.mustChange = oftenChangesNothing(task, findings.samples);
    guidance.detours = findDetours(task);
  }
  if (promise == PlanPromise::OneShortest)
    guidance.swaps = findSwaps(task);
  return guidance;
}

void encodeGuidance(Guidance guidance, Encoder &encoder) {
  encodeDistances(guidance.distances, encoder);
  encodeCountdown(guidance.workload, encoder);
  if (guidance.mustChange)
    forbidChangingNothing(encoder);
  std::ranges::move(guidance.swaps, std::back_inserter(guidance.detours));
  forbid(guidance.detours, encoder);
}

} // namespace al2lp::step
