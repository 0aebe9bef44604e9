#include "Ground/Heuristics/Coordinates.h"

#include <algorithm>
#include <map>

namespace al2lp::ground {

std::vector<std::optional<std::size_t>> pairCoordinates(const Task &task) {
  constexpr std::size_t fewestValues = 3;
  std::vector<std::optional<std::size_t>> variableOf(task.atoms.size());
  for (std::size_t variable = 0; variable < task.variables.size(); ++variable)
    if (task.variables[variable].atoms.size() >= fewestValues)
      for (const AtomIndex atom : task.variables[variable].atoms)
        variableOf[atom] = variable;
  const auto variableIn = [&](Signal signal) {
    const auto atom = atomOf(task, signal);
    return atom && !signal.isNegated() ? variableOf[*atom] : std::nullopt;
  };

  std::map<std::pair<std::size_t, std::size_t>, std::size_t> conjunctions;
  for (GateId id = 0; id < task.circuit.size(); ++id)
    if (const Gate &gate = task.circuit[id];
        gate.kind == GateKind::And && gate.operands.size() == 2)
      if (const auto a = variableIn(gate.operands[0]), b = variableIn(gate.operands[1]);
          a && b && a != b)
        ++conjunctions[std::minmax(*a, *b)];

  std::vector<std::optional<std::size_t>> partners(task.variables.size());
  for (const auto &[pair, count] : conjunctions)
    if (const auto [a, b] = pair;
        !partners[a] && !partners[b] &&
        2 * count > task.variables[a].atoms.size() * task.variables[b].atoms.size()) {
      partners[a] = b;
      partners[b] = a;
    }
  return partners;
}

} // namespace al2lp::ground
