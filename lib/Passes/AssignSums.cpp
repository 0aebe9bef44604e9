// iclingo finds the value of a sum by trying each one between its bounds. It needs none of that
// where its grounder decides the sum:
//
//   total(T) :- T = 0 {price(I,W) = W} 90000000.      becomes      total(T) :- T = {price(I,W) =
//   W}.
//
// The bounds only say what the sum can be, so its value stays the same.

#include "IR/Decided.h"
#include "Passes/Pass.h"

namespace al2lp {

bool assignSums(Program &program, PassContext &context) {
  if (context.options.target != Target::Iclingo || program.stage != Stage::Stamped)
    return false;
  std::optional<Decided> decided;
  bool changed = false;
  for (Rule &rule : program.rules)
    for (Literal &literal : rule.body) {
      auto *sum = std::get_if<Aggregate>(&literal);
      if (sum == nullptr || !sum->result || !sum->upper || rule.section != Section::Static)
        continue;
      if (!decided)
        decided.emplace(program);
      if (!decided->contains(sum->atom.predicate()))
        continue;
      sum->lower = sum->upper = std::nullopt;
      changed = true;
    }
  return changed;
}

} // namespace al2lp
