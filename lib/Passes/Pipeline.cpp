#include "Passes/PassManager.h"

#include <array>

namespace al2lp {

bool addDomains(Program &, PassContext &);
bool assignSums(Program &, PassContext &);
bool boundCosts(Program &, PassContext &);
bool chainWideTests(Program &, PassContext &);
bool chooseShown(Program &, PassContext &);
bool countPairs(Program &, PassContext &);
bool dropArguments(Program &, PassContext &);
bool dropCosts(Program &, PassContext &);
bool dropDeadRules(Program &, PassContext &);
bool dropIrrelevant(Program &, PassContext &);
bool dropUndefined(Program &, PassContext &);
bool expandActions(Program &, PassContext &);
bool expandFunctions(Program &, PassContext &);
bool frameByException(Program &, PassContext &);
bool freezeFluents(Program &, PassContext &);
bool guardNegations(Program &, PassContext &);
bool hoistGuards(Program &, PassContext &);
bool inlineWide(Program &, PassContext &);
bool listSummands(Program &, PassContext &);
bool propagateTime(Program &, PassContext &);
bool pushDemand(Program &, PassContext &);
bool reencodeStep(Program &, PassContext &);
bool renameForSolver(Program &, PassContext &);
bool seedPredicates(Program &, PassContext &);
bool separateCosts(Program &, PassContext &);
bool requireScore(Program &, PassContext &);
bool singleAtomBooleans(Program &, PassContext &);
bool splitRules(Program &, PassContext &);
bool splitWideFluents(Program &, PassContext &);
bool stampTime(Program &, PassContext &);
bool unwrapFluents(Program &, PassContext &);

std::span<const Pass> pipeline() {
  static constexpr auto passes = std::to_array<Pass>({
      {"require-score", requireScore},
      {"drop-costs", dropCosts},
      {"propagate-time", propagateTime},
      {"choose-shown", chooseShown},
      {"domains", addDomains},
      {"list-summands", listSummands},
      {"single-atom-booleans", singleAtomBooleans, 1},
      {"expand-functions", expandFunctions},
      {"expand-actions", expandActions},
      {"unwrap-fluents", unwrapFluents, 1},
      {"drop-dead-rules", dropDeadRules, 1},
      {"freeze-fluents", freezeFluents, 1},
      {"drop-irrelevant", dropIrrelevant, 1},
      {"hoist-guards", hoistGuards, 1},
      {"drop-arguments", dropArguments, 1},
      {"drop-dead-rules", dropDeadRules, 1},
      {"split-wide-fluents", splitWideFluents, 1},
      {"inline-wide", inlineWide, 1},
      {"chain-wide-tests", chainWideTests, 1},
      {"push-demand", pushDemand, 1},
      {"frame-by-exception", frameByException, 1},
      {"count-pairs", countPairs, 1},
      {"split-rules", splitRules, 1},
      {"reencode-step", reencodeStep, 2},
      {"drop-undefined", dropUndefined},
      {"guard-negations", guardNegations},
      {"stamp-time", stampTime},
      {"assign-sums", assignSums},
      {"seed-predicates", seedPredicates, 1},
      {"separate-costs", separateCosts},
      {"bound-costs", boundCosts},
      {"rename", renameForSolver},
  });
  return passes;
}

} // namespace al2lp
