#include "IR/Rule.h"

namespace al2lp {

Atom Atom::extended(Term last) const {
  std::vector<Term> all(arguments().begin(), arguments().end());
  all.push_back(last);
  return {term.withArguments(all), primed};
}

std::vector<Term> numberedVariables(std::size_t count) {
  std::vector<Term> variables;
  while (variables.size() < count)
    variables.push_back(Term::variable("X" + std::to_string(variables.size() + 1)));
  return variables;
}

} // namespace al2lp
