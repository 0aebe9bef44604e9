#include "Step/Encoding/Sweeps.h"

#include <algorithm>
#include <ranges>

namespace al2lp::step {
namespace {

constexpr std::size_t mostGatesInASweep = 150'000;
constexpr std::size_t fewestActionsOnOffer = 8;
constexpr std::size_t roundsSampled = 6;

/// What is known of the state after each action from `first` on, one in each lane.
States knownAfter(const Task &task, ActionIndex first) {
  States states(task.atoms.size());
  for (std::size_t bit = 0; bit < laneCount && first + bit < task.actions.size(); ++bit)
    for (const auto &[atom, value] : task.actions[first + bit].effects) {
      states[atom].surely |= value == always ? lane(bit) : 0;
      states[atom].possibly &= value == never ? ~lane(bit) : allLanes;
    }
  return states;
}

/// Neighbours in the order share a slot if the first of them rules the others out.
std::vector<std::vector<ActionIndex>> slotsOf(const Task &task, Simulator &simulator) {
  std::vector<std::vector<ActionIndex>> slots;
  for (ActionIndex action = 0; action < task.actions.size();) {
    const ActionIndex leader = action;
    if (slots.empty() || slots.back().front() / laneCount != leader / laneCount)
      simulator.enter(knownAfter(task, leader - (leader % laneCount)));
    slots.push_back({action++});
    const auto isRuledOut = [&](ActionIndex other) {
      return (simulator.allows(other).possibly & lane(leader % laneCount)) == 0;
    };
    // That an action ends the play says nothing of how its neighbours go together.
    if (std::ranges::all_of(std::views::iota(ActionIndex{0}, task.actions.size()), isRuledOut))
      continue;
    while (action < task.actions.size() && isRuledOut(action))
      slots.back().push_back(action++);
  }
  return slots;
}

} // namespace

std::optional<Transition> sweepOf(Task &task) {
  if (std::ranges::any_of(task.actions, &Action::isIdle))
    return std::nullopt;
  Simulator simulator(task);
  const std::size_t limit = task.circuit.size() + mostGatesInASweep;
  Transition sweep(task, currentState(task));
  for (const std::vector<ActionIndex> &slot : slotsOf(task, simulator)) {
    sweep.addSlot(slot, Transition::Filling::Optional);
    if (task.circuit.size() > limit)
      return std::nullopt;
  }
  return sweep;
}

bool sweepsMayPay(const Task &task, const std::vector<States> &samples) {
  Simulator simulator(task);
  int tried = 0;
  int commuted = 0;
  std::size_t offered = 0;
  for (const States &states : std::span(samples).first(roundsSampled)) {
    simulator.enter(states);
    for (ActionIndex action = 0; action < task.actions.size(); ++action)
      offered += static_cast<std::size_t>(std::popcount(simulator.allows(action).surely));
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

} // namespace al2lp::step
