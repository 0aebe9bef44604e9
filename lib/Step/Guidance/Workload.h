#pragma once

#include "Step/Guidance/Errand.h"

namespace al2lp::step {

/// Errands of which one step provably shortens at most one, by one. Their sum is a lower bound
/// on the steps that are left.
struct Workload {
  std::vector<Errand> errands;
  /// Whether each is a variable whose writers touch no other.
  bool hasOwnWriters = false;
  int initial = 0;
};

Workload findWorkload(Task &task, std::span<const TokenFamily> families,
                      const std::vector<States> &samples);

} // namespace al2lp::step
