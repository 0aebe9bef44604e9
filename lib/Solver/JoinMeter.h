#pragma once

#include "IR/Program.h"

namespace al2lp {

/// libclingo reports the rules that a join yields, but not its work, and cannot be interrupted in
/// one. So this gives the text of a program, stamped and spelled for clingo, in which every join
/// calls an external function for each binding that it tries. That function must return its first
/// argument: the ground program is then the same, and the calls count the work.
std::string printWithMeteredJoins(Program program, std::optional<Term> stepParameter = {});

} // namespace al2lp
