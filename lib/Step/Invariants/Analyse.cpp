#include "Step/Invariants/Analyse.h"

#include "Step/Circuit/Prover.h"
#include "Step/Invariants/Cases.h"
#include "Step/Invariants/Factoring.h"
#include "Step/Invariants/Induction.h"
#include "Step/Invariants/Pigeonhole.h"
#include "Step/Invariants/Prune.h"

namespace al2lp::step {

Findings analyse(Task &task) {
  // An atom that nothing reads may still complete a group.
  prune(task, Spare::LikeAtoms);
  std::vector<States> samples = sampleStates(task);
  findGroups(task, samples);
  // The solver's proofs are quicker on what is left after this.
  simplifyByCases(task);
  factor(task);
  settleIdleStep(task, samples);
  if (findSubtleGroups(task, samples)) {
    simplifyByCases(task);
    factor(task);
  }

  const std::size_t sampledAtoms = task.atoms.size();
  completeMatchings(task);
  prune(task, Spare::Nothing);
  if (task.atoms.size() != sampledAtoms)
    samples = sampleStates(task);
  std::vector<TokenFamily> families = guessTokens(task, samples);
  for (const TokenFamily &family : families)
    conserveTokens(task, family);
  return {std::move(samples), std::move(families)};
}

bool isGoalImpossible(Task &task) {
  const Claim isMissed{~task.goal};
  return task.goal == never || prove(task.circuit, knownOfStates(task), {&isMissed, 1})[0];
}

} // namespace al2lp::step
