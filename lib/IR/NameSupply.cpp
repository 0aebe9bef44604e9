#include "IR/NameSupply.h"

#include "IR/Walk.h"

#include <fmt/format.h>

namespace al2lp {

NameSupply::NameSupply(const Program &program) {
  for (const Rule &rule : program.rules)
    forEachAtom(rule, [&](const Atom &atom) { reserve(atom.term.name()); });
  for (const Function &function : program.functions) {
    reserve(function.name);
    reserve(function.range);
    used.insert(function.domain.begin(), function.domain.end());
  }
  for (const auto *listed : {&program.timed, &program.shown, &program.minimized})
    for (const Predicate &predicate : *listed)
      reserve(predicate.name);
}

Name NameSupply::fresh(std::string_view wanted) {
  const Name stem(wanted);
  Name name = stem;
  while (!used.insert(name).second)
    name = Name(fmt::format("{}_{}", wanted, ++lastSuffix.try_emplace(stem, 1).first->second));
  return name;
}

NameSupply variableNames(const Rule &rule) {
  NameSupply names;
  for (const Term variable : variablesOf(rule))
    names.reserve(variable.name());
  return names;
}

} // namespace al2lp
