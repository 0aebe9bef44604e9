#pragma once

#include "IR/Program.h"

/// What the analyses find, for people to read.
namespace al2lp {

/// One line for each argument of each predicate and function symbol, with what can stand there.
std::string describeDomains(const Program &program);

/// The dependency graph in DOT. Timed predicates are filled, and an edge leads from what a rule
/// reads to what it derives: dashed under negation, and labelled where it crosses a step.
std::string describeDependencies(const Program &program);

} // namespace al2lp
