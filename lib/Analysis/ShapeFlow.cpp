#include "Analysis/ShapeFlow.h"

#include <algorithm>
#include <utility>

namespace al2lp {

Term ShapeFlow::anything() {
  static const Term term = Term::variable("_");
  return term;
}

ShapeFlow::Set ShapeFlow::addSet() {
  sets.emplace_back();
  return sets.size() - 1;
}

ShapeFlow::Gate ShapeFlow::addGate() {
  gates.emplace_back();
  return gates.size() - 1;
}

void ShapeFlow::narrow(Set set, Set source) {
  sets[set].sources.push_back(source);
  sets[source].narrowed.push_back(set);
}

void ShapeFlow::send(Term shape, Set target, Gate gate) {
  gates[gate].shapes.emplace_back(shape, target);
}

void ShapeFlow::sendAll(Set source, Set target, Gate gate) {
  gates[gate].links.emplace_back(source, target);
}

void ShapeFlow::require(Gate gate, Set set, Term shape) {
  ++gates[gate].unmet;
  sets[set].awaited[shape].push_back(gate);
}

void ShapeFlow::requireSome(Gate gate, Set set) {
  ++gates[gate].unmet;
  sets[set].awaitingSome.push_back(gate);
}

void ShapeFlow::run() {
  for (Gate gate = 0; gate < gates.size(); ++gate)
    if (isOpen(gate))
      open(gate);
  while (!pending.empty()) {
    const auto [set, shape] = pending.back();
    pending.pop_back();
    spread(set, shape);
  }
}

void ShapeFlow::insert(Set set, Term shape) {
  SetNode &node = sets[set];
  if (node.shapes.size() >= limit && !node.members.contains(shape))
    shape = anything();
  if (!node.members.insert(shape).second)
    return;
  node.shapes.push_back(shape);
  pending.emplace_back(set, shape);
}

void ShapeFlow::spread(Set set, Term shape) {
  SetNode &node = sets[set];
  meet(std::exchange(node.awaitingSome, {}));
  if (shape == anything()) {
    for (const auto &[awaitedShape, waiting] : std::exchange(node.awaited, {}))
      meet(waiting);
  } else if (const auto waiting = node.awaited.extract(shape)) {
    meet(waiting.mapped());
  }
  for (const Set target : node.targets)
    insert(target, shape);
  for (const Set narrowed : node.narrowed) {
    offer(narrowed, shape);
    if (shape == anything())
      for (const Set source : sets[narrowed].sources)
        for (const Term other : sets[source].shapes)
          offer(narrowed, other);
  }
}

void ShapeFlow::offer(Set set, Term shape) {
  const auto admits = [&](Set source) {
    return sets[source].members.contains(shape) || sets[source].members.contains(anything());
  };
  if (std::ranges::all_of(sets[set].sources, admits))
    insert(set, shape);
}

void ShapeFlow::meet(const std::vector<Gate> &waiting) {
  for (const Gate gate : waiting)
    if (--gates[gate].unmet == 0)
      open(gate);
}

void ShapeFlow::open(Gate gate) {
  for (const auto &[shape, target] : gates[gate].shapes)
    insert(target, shape);
  for (const auto &[source, target] : gates[gate].links) {
    if (source == target)
      continue;
    sets[source].targets.push_back(target);
    for (const Term shape : sets[source].shapes)
      insert(target, shape);
  }
}

} // namespace al2lp
