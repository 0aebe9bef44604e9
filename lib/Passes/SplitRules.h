#pragma once

#include "IR/Program.h"

namespace al2lp {

/// The `split-rules` pass, for just those rules of an expanded program that would be huge. Sizes
/// and domains are those of `model`, which must derive all that `program` does, so `program` may
/// read facts that it does not hold yet.
void splitHugeRules(Program &program, const Program &model);

} // namespace al2lp
