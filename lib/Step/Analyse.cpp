#include "Step/Analyse.h"

#include "Step/Cases.h"
#include "Step/Factoring.h"
#include "Step/Invariants.h"
#include "Step/Prune.h"

namespace al2lp::step {

Findings analyse(Task &task) {
  prune(task);
  tick("pruned", &task);
  std::vector<States> samples = sampleStates(task);
  findGroups(task, samples);
  tick("groups", &task);
  // The solver's proofs are quicker on what is left after this.
  simplifyByCases(task);
  factor(task);
  tick("cases", &task);
  settleIdleStep(task, samples);
  if (findSubtleGroups(task, samples)) {
    simplifyByCases(task);
    factor(task);
  }
  tick("subtle", &task);

  const std::size_t sampledAtoms = task.atoms.size();
  prune(task);
  if (task.atoms.size() != sampledAtoms)
    samples = sampleStates(task);
  std::vector<TokenFamily> families = guessTokens(task, samples);
  for (const TokenFamily &family : families)
    conserveTokens(task, family);
  tick("analysed", &task);
  return {std::move(samples), std::move(families)};
}

} // namespace al2lp::step
