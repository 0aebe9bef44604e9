#pragma once

#include "Fal/Checks/Declarations.h"
#include "Support/Diagnostics.h"

/// Warnings about valid programs that are probably not what their author meant.
namespace al2lp::fal {

/// `idle` has the statements that lowered to no rule.
void warnOfDeadStatements(const Tree &tree, const Declarations &declarations,
                          std::span<const Statement *const> idle, Diagnostics &diagnostics);

/// Goals that ask two values of one function, and rules that need two actions in a step of one.
void warnOfClashes(const Tree &tree, const Declarations &declarations, Diagnostics &diagnostics);

void warnOfMisusedTime(const Tree &tree, const Declarations &declarations,
                       Diagnostics &diagnostics);

void warnOfHugeGrounding(const Program &program, const Declarations &declarations,
                         Diagnostics &diagnostics);

} // namespace al2lp::fal
