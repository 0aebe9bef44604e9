// Respells each name that a solver would reject or capture, and gives the builtins plain names:
//
//   $holds("speed+"(?x), $t)      becomes      holds(speed_plus(X), t)
//
// Different names stay different, so the solutions are the same up to spelling.

#include "Passes/Pass.h"

namespace al2lp {

bool renameForSolver(Program &program, PassContext &context) {
  std::vector<Name> captured;
  if (context.options.target == Target::Clingo && context.lastLength())
    captured.emplace_back("imax");
  context.names = NameTable(program, captured);
  context.names.apply(program);
  return true;
}

} // namespace al2lp
