#pragma once

#include "IR/Program.h"
#include "Replay/Answer.h"

/// The rewrites that make a program of the action language follow an answer. `Replay/Pipelines.cpp`
/// has their order.
namespace al2lp {

/// Requires each shown function to have the values that the answer gives it.
void requireClaimedValues(Program &program);
/// A default is ground for its whole domain, as for all pairs of a graph's nodes. One that no rule
/// can tell from an unknown value is left out.
void dropUnreadDefaults(Program &program);
/// Stands for `expand-actions`: the actions are those of the answer, and nothing is shown.
void takeActionsFromPlan(Program &program);
/// Lets every step happen, even one that gives a function two values.
void dropConstraints(Program &program);

/// Splitting takes a variable out of a join, and one of two atoms has none to spare.
bool hasLongJoin(const Rule &rule);

/// What the rewritten program reads: an answer's values, and its first `length` steps.
std::vector<Term> factsOf(const Answer &answer, std::size_t length);

} // namespace al2lp
