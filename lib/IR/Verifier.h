#pragma once

#include "IR/Program.h"

namespace al2lp {

/// A broken invariant of the IR.
struct Violation {
  std::string message;
  SourceRange origin;
};

/// The first invariant of its stage that `program` breaks.
std::optional<Violation> verify(const Program &program);

/// The first rule of a stamped program that iclingo 3 would reject or get wrong.
std::optional<Violation> verifyForIclingo(const Program &program);

} // namespace al2lp
