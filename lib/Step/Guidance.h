#pragma once

#include "Step/Analyse.h"
#include "Step/Detours.h"
#include "Step/Distances.h"
#include "Step/Workload.h"

namespace al2lp::step {

/// Which plans must stay.
enum class Keep : std::uint8_t { All, AllShortest, OneShortest };

/// What is proved of the plans that take one action a step, and spares a solver the search.
struct Guidance {
  Distances distances;
  Workload workload;
  bool mustChange = false;
  std::vector<Succession> detours;
  std::vector<Succession> swaps;
};

Guidance findGuidance(Task &task, const Findings &findings, Keep keep);
void encodeGuidance(Guidance guidance, Encoder &encoder);

} // namespace al2lp::step
