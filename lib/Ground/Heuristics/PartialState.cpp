#include "Ground/Heuristics/PartialState.h"

#include <algorithm>

namespace al2lp::ground {

PartialState::PartialState(const Task &task)
    : task(task), exclusions(task), factOfAtom(task.atoms.size()),
      values(task.variables.size(), open), isTaken(task.mutexes.size()) {
  for (VariableIndex variable = 0; variable < task.variables.size(); ++variable) {
    Value value = task.variables[variable].exactlyOne ? 0 : 1;
    for (const AtomIndex atom : task.variables[variable].atoms)
      factOfAtom[atom] = {variable, value++};
    isRuledOut.emplace_back(value);
  }
}

std::optional<AtomIndex> PartialState::atomFor(Fact fact) const {
  const MutexGroup &variable = task.variables[fact.variable];
  if (variable.exactlyOne)
    return variable.atoms[fact.value];
  return fact.value == 0 ? std::nullopt : std::optional(variable.atoms[fact.value - 1]);
}

bool PartialState::allows(Fact fact) const {
  if (isRuledOut[fact.variable][fact.value])
    return false;
  if (values[fact.variable] != open)
    return values[fact.variable] == fact.value;
  const auto atom = atomFor(fact);
  return !atom ||
         std::ranges::none_of(groupsOf(*atom), [&](std::size_t group) { return isTaken[group]; });
}

std::optional<bool> PartialState::valueOf(AtomIndex atom) const {
  if (!allows(factOfAtom[atom]))
    return false;
  return values[factOfAtom[atom].variable] == open ? std::nullopt : std::optional(true);
}

std::vector<Value> PartialState::valuesOf(VariableIndex variable) const {
  const bool isOpen = values[variable] == open;
  const std::size_t end = isOpen ? isRuledOut[variable].size() : values[variable] + 1;
  std::vector<Value> allowed;
  for (Value value = isOpen ? 0 : values[variable]; value < end; ++value)
    if (allows({variable, value}))
      allowed.push_back(value);
  return allowed;
}

std::vector<VariableIndex> PartialState::assumedVariables() const {
  std::vector<VariableIndex> variables;
  for (const auto &[fact, holds] : trail)
    if (variables.empty() || variables.back() != fact.variable)
      variables.push_back(fact.variable);
  std::ranges::sort(variables);
  variables.erase(std::ranges::unique(variables).begin(), variables.end());
  return variables;
}

void PartialState::assume(Fact fact) {
  if (values[fact.variable] != open)
    return;
  values[fact.variable] = fact.value;
  trail.emplace_back(fact, true);
  if (const auto atom = atomFor(fact))
    for (const std::size_t group : groupsOf(*atom))
      isTaken[group] = true;
}

void PartialState::ruleOut(Fact fact) {
  if (!allows(fact))
    return;
  isRuledOut[fact.variable][fact.value] = true;
  trail.emplace_back(fact, false);
}

void PartialState::takeBackTo(std::size_t count) {
  for (; trail.size() > count; trail.pop_back()) {
    const auto [fact, holds] = trail.back();
    if (!holds) {
      isRuledOut[fact.variable][fact.value] = false;
      continue;
    }
    values[fact.variable] = open;
    if (const auto atom = atomFor(fact))
      for (const std::size_t group : groupsOf(*atom))
        isTaken[group] = false;
  }
}

} // namespace al2lp::ground
