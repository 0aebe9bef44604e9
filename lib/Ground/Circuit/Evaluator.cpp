#include "Ground/Circuit/Evaluator.h"

#include <algorithm>
#include <array>
#include <utility>

namespace al2lp::ground {

Evaluator::Evaluator(const Circuit &circuit, std::span<const Signal> roots)
    : ids(circuit.cone(roots)), values(ids.size(), Truth::exactly(0)) {
  // Only the entries of the cone are set and read, so none has to be cleared.
  thread_local std::vector<GateId> indices;
  indices.resize(std::max(indices.size(), circuit.size()));
  for (GateId index = 0; index < ids.size(); ++index)
    indices[ids[index]] = index;
  for (const GateId id : ids) {
    sources.push_back(&circuit[id]);
    starts.push_back(operands.size());
    // Each unknown may add a round over the gates of its loop.
    loopCost += circuit[id].last - circuit[id].first;
    for (const Signal operand : circuit[id].operands)
      operands.push_back(
          {Signal::of(indices[operand.gate()]).negatedIf(operand.isNegated()).code()});
  }
  starts.push_back(operands.size());
}

Evaluator::Place Evaluator::place(Signal signal) const {
  const auto index =
      static_cast<GateId>(std::ranges::lower_bound(ids, signal.gate()) - ids.begin());
  return {Signal::of(index).negatedIf(signal.isNegated()).code()};
}

void Evaluator::run(std::span<const Truth> inputs) {
  for (std::size_t index = 0; index < ids.size();) {
    const GateKind kind = sources[index]->kind;
    if (kind == GateKind::Loop) {
      index = runLoop(index);
      continue;
    }
    if (kind == GateKind::Input)
      values[index] = ids[index] <= inputs.size() ? inputs[ids[index] - 1] : Truth{};
    else
      values[index] = evaluate(index);
    ++index;
  }
}

std::size_t Evaluator::runLoop(std::size_t first) {
  const auto end =
      static_cast<std::size_t>(std::ranges::upper_bound(ids, sources[first]->last) - ids.begin());
  std::size_t firstDefinition = first;
  for (; firstDefinition < end && sources[firstDefinition]->kind == GateKind::Loop;
       ++firstDefinition)
    values[firstDefinition] = Truth::exactly(0);
  for (bool grew = true; grew;) {
    grew = false;
    for (std::size_t index = firstDefinition; index < end; ++index)
      values[index] = evaluate(index);
    for (std::size_t index = first; index < firstDefinition; ++index) {
      const Truth defined = evaluate(index);
      grew = std::exchange(values[index], defined) != defined || grew;
    }
  }
  return end;
}

Truth Evaluator::evaluate(std::size_t index) const {
  const GateKind kind = sources[index]->kind;
  if (kind == GateKind::AtLeast)
    return {reaches(index, &Truth::surely), reaches(index, &Truth::possibly)};
  Truth result = Truth::exactly(kind == GateKind::And ? allLanes : 0);
  for (std::size_t i = starts[index]; i < starts[index + 1]; ++i) {
    const Truth operand = read(operands[i]);
    result = kind == GateKind::And
                 ? Truth{result.surely & operand.surely, result.possibly & operand.possibly}
                 : Truth{result.surely | operand.surely, result.possibly | operand.possibly};
  }
  return result;
}

Lanes Evaluator::reaches(std::size_t index, Lanes Truth::*side) const {
  const Gate &gate = *sources[index];
  std::array<std::int64_t, laneCount> sums{};
  Lanes reached = 0;
  for (std::size_t i = 0; i < gate.weights.size(); ++i)
    forEachLane(read(operands[starts[index] + i]).*side & ~reached, [&](std::size_t bit) {
      sums[bit] += gate.weights[i];
      reached |= sums[bit] >= gate.bound ? lane(bit) : 0;
    });
  return reached;
}

} // namespace al2lp::ground
