#pragma once

#include "Ground/Circuit/Circuit.h"

#include <bit>

namespace al2lp::ground {

/// One bit for each of the cases that are evaluated side by side.
using Lanes = std::uint64_t;
inline constexpr std::size_t laneCount = 64;
inline constexpr Lanes allLanes = ~Lanes{0};

constexpr Lanes lane(std::size_t index) { return Lanes{1} << index; }
constexpr Lanes firstLanes(std::size_t count) {
  return count >= laneCount ? allLanes : lane(count) - 1;
}

template <class Visit> void forEachLane(Lanes lanes, const Visit &visit) {
  for (; lanes != 0; lanes &= lanes - 1)
    visit(static_cast<std::size_t>(std::countr_zero(lanes)));
}

/// True, false or unknown in each lane. By default it is unknown in all.
struct Truth {
  Lanes surely = 0;
  Lanes possibly = allLanes;

  static constexpr Truth exactly(Lanes lanes) { return {lanes, lanes}; }
  constexpr Truth operator~() const { return {~possibly, ~surely}; }
  bool operator==(const Truth &) const = default;
};

/// Evaluates some signals of a circuit in three-valued logic. What it calls true or false is so
/// for every way of filling in the unknown inputs.
class Evaluator {
public:
  Evaluator(const Circuit &circuit, std::span<const Signal> roots);

  /// `inputs[i]` is the value of input number `i`, counted from 0. Any further input is unknown.
  void run(std::span<const Truth> inputs);
  /// The value of a root, or of a signal that one depends on.
  [[nodiscard]] Truth operator[](Signal signal) const { return read(place(signal)); }

  [[nodiscard]] const std::vector<GateId> &gates() const { return ids; }
  /// The value of `gates()[index]`.
  [[nodiscard]] Truth at(std::size_t index) const { return values[index]; }
  /// The work of one run, with an allowance for the rounds that its loops take.
  [[nodiscard]] std::size_t cost() const { return ids.size() + operands.size() + loopCost; }

  /// A signal's place among `gates()`, which makes reading it quick.
  struct Place {
    std::uint32_t code;
  };
  [[nodiscard]] Place place(Signal signal) const;
  [[nodiscard]] Truth read(Place place) const {
    return place.code % 2 == 1 ? ~values[place.code / 2] : values[place.code / 2];
  }

private:
  [[nodiscard]] Truth evaluate(std::size_t index) const;
  [[nodiscard]] Lanes reaches(std::size_t index, Lanes Truth::*side) const;
  /// Returns the index after the loop's last gate.
  std::size_t runLoop(std::size_t first);

  std::vector<GateId> ids;
  std::vector<const Gate *> sources;
  /// The operands of gate `i` are those from `starts[i]` up to `starts[i + 1]`.
  std::vector<Place> operands;
  std::vector<std::size_t> starts;
  std::vector<Truth> values;
  std::size_t loopCost = 0;
};

} // namespace al2lp::ground
