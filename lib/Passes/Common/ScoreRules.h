#pragma once

#include "IR/Program.h"

namespace al2lp {

/// Adds the goal rules that demand the program's target of each role that counts.
void addScoreRules(Program &program);

} // namespace al2lp
