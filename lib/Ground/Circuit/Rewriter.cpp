#include "Ground/Circuit/Rewriter.h"

#include <algorithm>
#include <ranges>

namespace al2lp::ground {

namespace {

auto loopGates(const Gate &loop) { return std::views::iota(loop.first, loop.last + 1); }

} // namespace

std::optional<Signal> Rewriter::find(Signal signal) const {
  const auto found = copies.find(signal.gate());
  return found == copies.end() ? std::nullopt
                               : std::optional(found->second.negatedIf(signal.isNegated()));
}

Signal Rewriter::operator()(Signal signal) {
  struct Visit {
    GateId id;
    bool operandsDone;
  };
  std::vector<Visit> stack{{signal.gate(), false}};
  while (!stack.empty()) {
    const auto [id, operandsDone] = stack.back();
    stack.pop_back();
    if (copies.contains(id))
      continue;
    if (operandsDone && source[id].kind == GateKind::Loop) {
      rebuildLoop(source[id]);
    } else if (operandsDone) {
      copies.emplace(id, polish ? polish(rebuild(id)) : rebuild(id));
    } else if (const std::optional<Signal> replacement = replace(id)) {
      copies.emplace(id, *replacement);
    } else {
      stack.push_back({id, true});
      for (const Signal operand : prerequisites(id))
        stack.push_back({operand.gate(), false});
    }
  }
  return *find(signal);
}

Signals Rewriter::prerequisites(GateId id) const {
  const Gate &gate = source[id];
  if (gate.kind != GateKind::Loop)
    return gate.operands;
  Signals outside;
  for (const GateId inner : loopGates(gate))
    std::ranges::copy_if(source[inner].operands, std::back_inserter(outside),
                         [&](Signal operand) { return operand.gate() < gate.first; });
  return outside;
}

Signal Rewriter::rebuild(GateId id) {
  const Gate &gate = source[id];
  Signals operands;
  operands.reserve(gate.operands.size());
  for (const Signal operand : gate.operands)
    operands.push_back(*find(operand));
  if (&source == &target && operands == gate.operands)
    return Signal::of(id);
  return target.like(gate, std::move(operands));
}

void Rewriter::rebuildLoop(const Gate &loop) {
  const auto ids = loopGates(loop);
  const auto isUnchanged = [&](Signal operand) { return find(operand) == operand; };
  if (&source == &target && std::ranges::all_of(prerequisites(loop.first), isUnchanged)) {
    for (const GateId id : ids)
      copies.emplace(id, Signal::of(id));
    return;
  }
  const auto count = static_cast<std::size_t>(
      std::ranges::count_if(ids, [&](GateId id) { return source[id].kind == GateKind::Loop; }));
  target.addLoop(count, [&](const Signals &unknowns) {
    for (GateId i = 0; i < ids.size(); ++i)
      copies.insert_or_assign(ids[i], i < count ? unknowns[i] : rebuild(ids[i]));
    Signals definitions;
    for (GateId i = 0; i < count; ++i)
      definitions.push_back(*find(source[ids[i]].operands.front()));
    return definitions;
  });
}

Rewriter withInputs(Circuit &circuit, const Signals &values) {
  return {circuit, circuit, [&values](GateId id) {
            return id <= values.size() ? std::optional(values[id - 1]) : std::nullopt;
          }};
}

} // namespace al2lp::ground
