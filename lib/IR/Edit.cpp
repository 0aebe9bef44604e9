#include "IR/Edit.h"

#include <algorithm>

namespace al2lp {

bool keepRules(Program &program, const std::function<bool(std::size_t)> &keep) {
  std::vector<Rule> kept;
  kept.reserve(program.rules.size());
  for (std::size_t index = 0; index < program.rules.size(); ++index)
    if (keep(index))
      kept.push_back(std::move(program.rules[index]));
  std::swap(program.rules, kept);
  return program.rules.size() < kept.size();
}

void addOnce(std::vector<Literal> &body, const Literal &literal) {
  if (std::ranges::count(body, literal) == 0)
    body.push_back(literal);
}

} // namespace al2lp
