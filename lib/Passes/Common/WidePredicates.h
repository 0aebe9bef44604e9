#pragma once

#include "Analysis/DependencyGraph.h"
#include "Analysis/Domains.h"
#include "Passes/Pass.h"

namespace al2lp {

/// Whether it has no choice, arithmetic or aggregate, so that its literals can move between rules.
bool isPlain(const Rule &rule);

/// The predicates that rules may give thousands of atoms in a step, and that a pass may change.
/// Readers come first. A long program gets few, as each may cost a look at all its rules.
std::vector<Predicate> widePredicates(const Program &program, const DependencyGraph &graph,
                                      const Domains &domains, const PassOptions &options);

} // namespace al2lp
