#pragma once

#include "Backend/Dialect.h"
#include "IR/Program.h"

namespace al2lp {

struct PrintOptions {
  Target target = Target::Clingo;
  /// The step parameter of an incremental program, as it is spelled. A one-shot program has none.
  std::optional<Term> stepParameter = {};
  /// Where rules come from, for comments. With none, no comment is printed.
  const Sources *sources = nullptr;
  /// Whether facts get their source as a comment too.
  bool commentFacts = false;
};

/// The parts, rules and directives of a stamped program whose names are spelled for a solver.
/// For clingo the parts are `base`, `step(t)` and `check(t)`, and goal rules read `query(t)`.
/// The text does not start clingo's loop, so libclingo can step through it too.
std::string printProgram(const Program &program, const PrintOptions &options);

} // namespace al2lp
