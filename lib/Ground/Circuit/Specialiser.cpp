#include "Ground/Circuit/Specialiser.h"

#include <algorithm>
#include <set>
#include <utility>

namespace al2lp::ground {

Specialiser::Specialiser(const GroundProgram &program, Circuit &circuit, Budget &budget)
    : program(program), circuit(circuit), budget(budget), rulesFor(index(program.lastAtom) + 1),
      readers(rulesFor.size()), values(rulesFor.size()), bodies(program.rules.size()),
      liveRules(rulesFor.size()), touchedRules(rulesFor.size()), isTouched(program.rules.size()) {
  Graph dependencies(rulesFor.size());
  for (Index number = 0; number < program.rules.size(); ++number) {
    const GroundRule &rule = program.rules[number];
    if (rule.isChoice)
      continue;
    rulesFor[index(rule.head)].push_back(number);
    for (const GroundLiteral literal : rule.body) {
      readers[index(literal)].push_back(number);
      dependencies[index(rule.head)].push_back(index(literal));
    }
  }
  cycles = Cycles(dependencies);
}

bool Specialiser::isRecursive(Index component) const {
  return cycles.onCycle[cycles.members[component].front()];
}

Signal Specialiser::bodyOf(Index number) {
  const GroundRule &rule = program.rules[number];
  budget.spend(rule.body.size() + 1);
  Signals operands;
  operands.reserve(rule.body.size());
  for (const GroundLiteral literal : rule.body) {
    operands.push_back(values[index(literal)].negatedIf(literal < 0));
    if (operands.back() == never && rule.weights.empty())
      return never;
  }
  return rule.weights.empty() ? circuit.all(std::move(operands))
                              : circuit.atLeast(rule.bound, operands, rule.weights);
}

Signal Specialiser::anyBodyOf(std::span<const Index> rules) {
  Signals operands;
  for (const Index rule : rules)
    operands.push_back(bodyOf(rule));
  return circuit.any(std::move(operands));
}

void Specialiser::deriveAll() {
  for (Index component = 0; component < cycles.members.size(); ++component) {
    const Index atom = cycles.members[component].front();
    if (isRecursive(component)) {
      deriveRecursive(component);
    } else if (!rulesFor[atom].empty()) {
      for (const Index rule : rulesFor[atom]) {
        bodies[rule] = bodyOf(rule);
        if (bodies[rule] != never)
          liveRules[atom].push_back(rule);
      }
      values[atom] = revisedValue(atom);
    }
  }
}

Signal Specialiser::revisedValue(Index atom) {
  budget.spend(liveRules[atom].size());
  Signals operands;
  for (const Index rule : liveRules[atom])
    if (!isTouched[rule])
      operands.push_back(bodies[rule]);
  for (const Index rule : touchedRules[atom])
    operands.push_back(bodyOf(rule));
  return circuit.any(std::move(operands));
}

std::unordered_map<Specialiser::Index, std::vector<Specialiser::Index>>
Specialiser::supportedRules(Index component) {
  std::unordered_map<Index, std::size_t> missing;
  std::vector<Index> ready;
  for (const Index atom : cycles.members[component])
    for (const Index rule : rulesFor[atom]) {
      const auto &body = program.rules[rule].body;
      budget.spend(body.size() + 1);
      const auto isInside = [&](GroundLiteral l) {
        return cycles.componentOf[index(l)] == component;
      };
      const auto isFalse = [&](GroundLiteral literal) {
        return !isInside(literal) && values[index(literal)].negatedIf(literal < 0) == never;
      };
      const bool isSum = !program.rules[rule].weights.empty();
      if (!isSum && std::ranges::any_of(body, isFalse))
        continue;
      // A sum may be reached without some of its terms.
      if (const auto inside = isSum ? 0 : std::ranges::count_if(body, isInside); inside > 0)
        missing[rule] = static_cast<std::size_t>(inside);
      else
        ready.push_back(rule);
    }

  std::unordered_map<Index, std::vector<Index>> supported;
  for (std::size_t next = 0; next < ready.size(); ++next) {
    const Index head = index(program.rules[ready[next]].head);
    supported[head].push_back(ready[next]);
    if (supported[head].size() > 1)
      continue;
    for (const Index reader : readers[head])
      if (const auto found = missing.find(reader); found != missing.end() && --found->second == 0)
        ready.push_back(reader);
  }
  return supported;
}

// Often one action leaves no cycle among the rules that can fire, and so needs no loop.
void Specialiser::deriveRecursive(Index component) {
  const std::vector<Index> &atoms = cycles.members[component];
  auto supported = supportedRules(component);
  Graph dependencies(atoms.size());
  for (std::size_t node = 0; node < atoms.size(); ++node)
    for (const Index rule : supported[atoms[node]])
      for (const GroundLiteral literal : program.rules[rule].body)
        if (cycles.componentOf[index(literal)] == component)
          dependencies[node].push_back(static_cast<std::size_t>(
              std::ranges::lower_bound(atoms, index(literal)) - atoms.begin()));

  const Cycles inner(dependencies);
  for (const std::vector<std::size_t> &nodes : inner.members) {
    if (!inner.onCycle[nodes[0]]) {
      values[atoms[nodes[0]]] = anyBodyOf(supported[atoms[nodes[0]]]);
      continue;
    }
    circuit.addLoop(nodes.size(), [&](const Signals &unknowns) {
      for (std::size_t i = 0; i < nodes.size(); ++i)
        values[atoms[nodes[i]]] = unknowns[i];
      Signals definitions;
      for (const std::size_t node : nodes)
        definitions.push_back(anyBodyOf(supported[atoms[node]]));
      return definitions;
    });
  }
}

void Specialiser::suppose(std::span<const GroundAtom> chosen, Signal value,
                          const std::function<void()> &inspect) {
  std::vector<std::pair<Index, Signal>> overwritten;
  std::set<Index> pending;
  const auto noteChange = [&](Index atom, Signal before) {
    if (values[atom] == before)
      return;
    overwritten.emplace_back(atom, before);
    budget.spend(readers[atom].size());
    for (const Index rule : readers[atom]) {
      const Index head = index(program.rules[rule].head);
      if (isTouched[rule] || cycles.componentOf[head] == cycles.componentOf[atom])
        continue;
      isTouched[rule] = true;
      touchedRules[head].push_back(rule);
      if (touchedRules[head].size() == 1)
        pending.insert(cycles.componentOf[head]);
    }
  };

  for (const GroundAtom atom : chosen)
    noteChange(index(atom), std::exchange(values[index(atom)], value));
  while (!pending.empty()) {
    const Index component = pending.extract(pending.begin()).value();
    const std::vector<Index> &atoms = cycles.members[component];
    Signals before;
    for (const Index atom : atoms)
      before.push_back(values[atom]);
    if (isRecursive(component))
      deriveRecursive(component);
    else
      values[atoms.front()] = revisedValue(atoms.front());
    for (std::size_t i = 0; i < atoms.size(); ++i) {
      for (const Index rule : std::exchange(touchedRules[atoms[i]], {}))
        isTouched[rule] = false;
      noteChange(atoms[i], before[i]);
    }
  }
  inspect();
  for (const auto &[atom, before] : overwritten)
    values[atom] = before;
}

} // namespace al2lp::ground
