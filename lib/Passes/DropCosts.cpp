// Where any plan will do, nothing is minimised:
//
//   #minimize cost/2.      goes, and      cost(W,1) :- body.      stays for `drop-irrelevant`.
//
// Costs only rank the plans, so the plans stay the same.

#include "Passes/Pass.h"

namespace al2lp {

bool dropCosts(Program &program, PassContext &context) {
  if (!context.options.ignoresCosts || program.minimized.empty())
    return false;
  program.minimized.clear();
  return true;
}

} // namespace al2lp
