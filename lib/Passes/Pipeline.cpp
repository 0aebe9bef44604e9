#include "Passes/PassManager.h"

#include <array>

namespace al2lp {

bool addDomains(Program &, PassContext &);
bool chooseShown(Program &, PassContext &);
bool dropUndefined(Program &, PassContext &);
bool expandActions(Program &, PassContext &);
bool expandFunctions(Program &, PassContext &);
bool propagateTime(Program &, PassContext &);
bool renameForSolver(Program &, PassContext &);
bool singleAtomBooleans(Program &, PassContext &);
bool stampTime(Program &, PassContext &);

std::span<const Pass> pipeline() {
  static constexpr auto passes = std::to_array<Pass>({
      {"propagate-time", propagateTime},
      {"choose-shown", chooseShown},
      {"domains", addDomains},
      {"single-atom-booleans", singleAtomBooleans, 1},
      {"expand-functions", expandFunctions},
      {"expand-actions", expandActions},
      {"drop-undefined", dropUndefined},
      {"stamp-time", stampTime},
      {"rename", renameForSolver},
  });
  return passes;
}

} // namespace al2lp
