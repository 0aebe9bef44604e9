#include "Encoders/ExistsStep.h"

#include <algorithm>
#include <ranges>

namespace al2lp::ground {
namespace {

constexpr std::size_t fewestActionsOnOffer = 8;
constexpr std::size_t roundsSampled = 6;

/// What is known of the state after each action from `first` on, one in each lane.
States knownAfter(const Task &task, OperatorIndex first) {
  States states(task.atoms.size());
  for (std::size_t bit = 0; bit < laneCount && first + bit < task.operators.size(); ++bit)
    for (const auto &[atom, value] : task.operators[first + bit].effects) {
      states[atom].surely |= value == always ? lane(bit) : 0;
      states[atom].possibly &= value == never ? ~lane(bit) : allLanes;
    }
  return states;
}

/// Neighbours in the order share a slot if the first of them rules the others out.
std::vector<std::vector<OperatorIndex>> slotsOf(const Task &task, Simulator &simulator) {
  std::vector<std::vector<OperatorIndex>> slots;
  for (OperatorIndex op = 0; op < task.operators.size();) {
    const OperatorIndex leader = op;
    if (slots.empty() || slots.back().front() / laneCount != leader / laneCount)
      simulator.enter(knownAfter(task, leader - (leader % laneCount)));
    slots.push_back({op++});
    const auto isRuledOut = [&](OperatorIndex other) {
      return (simulator.allows(other).possibly & lane(leader % laneCount)) == 0;
    };
    // That an action ends the play says nothing of how its neighbours go together.
    if (std::ranges::all_of(std::views::iota(OperatorIndex{0}, task.operators.size()), isRuledOut))
      continue;
    while (op < task.operators.size() && isRuledOut(op))
      slots.back().push_back(op++);
  }
  return slots;
}

} // namespace

std::optional<Transition> existsStepOf(Task &task, Ledger &ledger) {
  if (std::ranges::any_of(task.operators, &Operator::isIdle)) {
    ledger.stoodDown("a step without an action may change the state");
    return std::nullopt;
  }
  Simulator simulator(task);
  const std::size_t gatesBefore = task.circuit.size();
  const std::size_t wiresToTest = task.circuit.wires(task.circuit.cone({&task.valid, 1}));
  Budget budget(limit::existsStep, ledger);
  Transition step(task, currentState(task));
  for (const std::vector<OperatorIndex> &slot : slotsOf(task, simulator)) {
    step.addSlot(slot, Transition::Filling::Optional);
    if (!ledger.allows(limit::existsStepGates, task.circuit.size() - gatesBefore) ||
        !budget.spend(wiresToTest + task.atoms.size()))
      return std::nullopt;
  }
  return step;
}

bool existsStepMayPay(const Task &task, const std::vector<States> &samples) {
  Simulator simulator(task);
  int tried = 0;
  int commuted = 0;
  std::size_t offered = 0;
  for (const States &states : std::span(samples).first(roundsSampled)) {
    simulator.enter(states);
    for (OperatorIndex op = 0; op < task.operators.size(); ++op)
      offered += static_cast<std::size_t>(std::popcount(simulator.allows(op).surely));
    const std::array choices{simulator.choose(), simulator.choose()};
    std::array ends{simulator.after(choices[0]), simulator.after(choices[1])};
    Lanes commuting = choices[0].lanes & differences(ends[0], ends[1]);
    for (std::size_t order = 0; order < 2; ++order) {
      simulator.enter(ends[order]);
      commuting &= simulator.allows(choices[1 - order]);
      ends[order] = simulator.after(choices[1 - order]);
    }
    tried += std::popcount(choices[0].lanes);
    commuted += std::popcount(commuting & ~differences(ends[0], ends[1]));
  }
  return offered >= fewestActionsOnOffer * static_cast<std::size_t>(tried) && commuted * 2 > tried;
}

} // namespace al2lp::ground
