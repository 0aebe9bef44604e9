#pragma once

#include "Ground/Circuit/Circuit.h"

#include <optional>

namespace al2lp::ground {

/// Copies signals from one circuit to another, or within one, with some gates replaced.
class Rewriter {
public:
  /// What stands for a gate in the copy. With no result, the gate is built again from the copies
  /// of its operands, and an input stays as it is.
  using Replacement = std::function<std::optional<Signal>(GateId)>;

  /// Improves a gate that was built again. It does not see the gates of a loop.
  using Polish = std::function<Signal(Signal)>;

  Rewriter(const Circuit &source, Circuit &target, Replacement replace, Polish polish = {})
      : source(source), target(target), replace(std::move(replace)), polish(std::move(polish)) {}

  Signal operator()(Signal signal);
  /// The copy of a signal, if one was made.
  [[nodiscard]] std::optional<Signal> find(Signal signal) const;

private:
  /// What must be copied before a gate: its operands or, for a loop, what lies outside that.
  [[nodiscard]] Signals prerequisites(GateId id) const;

  Signal rebuild(GateId id);
  void rebuildLoop(const Gate &loop);

  const Circuit &source;
  Circuit &target;
  Replacement replace;
  Polish polish;
  std::unordered_map<GateId, Signal> copies{{never.gate(), never}};
};

/// A rewriter that puts `values[i]` for input number `i`, counted from 0.
Rewriter withInputs(Circuit &circuit, const Signals &values);

} // namespace al2lp::ground
