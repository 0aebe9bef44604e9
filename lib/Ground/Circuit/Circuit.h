#pragma once

#include <compare>
#include <cstdint>
#include <deque>
#include <functional>
#include <span>
#include <unordered_map>
#include <vector>

namespace al2lp::ground {

using GateId = std::uint32_t;

/// The output of a gate, or its negation. By default it is the constant false.
class Signal {
public:
  constexpr Signal() = default;
  static constexpr Signal of(GateId gate) { return Signal(gate * 2); }

  [[nodiscard]] constexpr GateId gate() const { return bits / 2; }
  [[nodiscard]] constexpr bool isNegated() const { return bits % 2 == 1; }
  [[nodiscard]] constexpr bool isConstant() const { return gate() == 0; }
  [[nodiscard]] constexpr std::uint32_t code() const { return bits; }
  [[nodiscard]] constexpr Signal negatedIf(bool negate) const {
    return Signal(negate ? bits ^ 1U : bits);
  }
  constexpr Signal operator~() const { return negatedIf(true); }
  auto operator<=>(const Signal &) const = default;

private:
  constexpr explicit Signal(std::uint32_t bits) : bits(bits) {}

  std::uint32_t bits = 0;
};

inline constexpr Signal never;
inline constexpr Signal always = ~never;

using Signals = std::vector<Signal>;

enum class GateKind : std::uint8_t {
  Constant,
  Input,
  And,
  Or,
  /// The weights of the true operands add up to `bound` or more.
  AtLeast,
  /// One unknown of a least fixpoint. Its only operand defines it, and may depend on it.
  Loop,
};

struct Gate {
  GateKind kind = GateKind::Constant;
  Signals operands = {};
  std::vector<int> weights = {};
  int bound = 0;
  /// For a `Loop`: the gates of its fixpoint are those from `first` to `last`.
  GateId first = 0;
  GateId last = 0;
};

/// A Boolean circuit in which equal gates are shared and constants are folded. A gate comes after
/// its operands, except in a loop. Threads may share one that is const.
class Circuit {
public:
  /// The first inputs are the gates 1 to `inputs`.
  explicit Circuit(std::size_t inputs = 0);

  Signal addInput();
  Signal all(Signals operands) { return junction(GateKind::And, std::move(operands)); }
  Signal any(Signals operands) { return junction(GateKind::Or, std::move(operands)); }
  Signal differ(Signal a, Signal b) { return any({all({a, ~b}), all({~a, b})}); }
  /// That the two lists have the same value at each place.
  Signal agree(const Signals &a, const Signals &b);
  /// Weights are positive, and all 1 if none is given.
  Signal atLeast(int bound, const Signals &operands, const std::vector<int> &weights = {});
  Signal atMostOne(const Signals &operands) { return ~atLeast(2, operands); }
  /// A gate like `model` over other operands. It must not be a constant, an input or a loop.
  Signal like(const Gate &model, Signals operands);

  /// The least solution of `count` equations. `define` gives their right sides, which must not
  /// negate the unknowns.
  Signals addLoop(std::size_t count, const std::function<Signals(const Signals &)> &define);

  [[nodiscard]] const Gate &operator[](GateId id) const { return gates[id]; }
  [[nodiscard]] const Gate &operator[](Signal signal) const { return gates[signal.gate()]; }
  [[nodiscard]] std::size_t size() const { return gates.size(); }

  /// The gates that `roots` depend on, in ascending order.
  [[nodiscard]] std::vector<GateId> cone(std::span<const Signal> roots) const;
  /// How many operands those gates have.
  [[nodiscard]] std::size_t wires(std::span<const GateId> cone) const;
  /// The signals that `signal` says are all true, in ascending order.
  [[nodiscard]] Signals conjuncts(Signal signal) const;

private:
  /// Gate 0 marks an empty one.
  struct Slot {
    std::uint32_t hash = 0;
    GateId id = 0;
  };

  template <class Test> Slot &slotFor(std::uint32_t hash, const Test &isSame);
  void growTable();
  Signal junction(GateKind kind, Signals operands);
  Signal share(Gate gate);

  std::deque<Gate> gates;
  /// Open addressing. It holds no pointer to the gates, so a circuit is quick to copy.
  std::vector<Slot> byHash;
};

} // namespace al2lp::ground

template <> struct std::hash<al2lp::ground::Signal> {
  std::size_t operator()(al2lp::ground::Signal signal) const noexcept { return signal.code(); }
};
