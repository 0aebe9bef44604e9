#include "Step/Sweeps.h"

#include <algorithm>

namespace al2lp::step {
namespace {

constexpr std::size_t mostGatesInASweep = 150'000;
constexpr std::size_t fewestLastingActions = 4;

/// Asks the preconditions of all actions in the sampled states.
class Applicability {
public:
  explicit Applicability(const Task &task) : task(task), evaluator(task.circuit, rootsOf(task)) {
    for (const Action &action : task.actions)
      preconditions.push_back(evaluator.place(action.precondition));
  }

  /// For each action, the lanes in which it surely or possibly applies.
  std::vector<Truth> in(const States &states) {
    evaluator.run(states);
    std::vector<Truth> applies;
    applies.reserve(preconditions.size());
    for (const Evaluator::Place place : preconditions)
      applies.push_back(evaluator.read(place));
    return applies;
  }

  /// The states, one in each lane, that are known to follow the actions from `first` on.
  States after(ActionIndex first) {
    States states(task.atoms.size());
    const auto fix = [&](AtomIndex atom, bool value, Lanes lanes) {
      states[atom].surely |= value ? lanes : 0;
      states[atom].possibly &= value ? allLanes : ~lanes;
    };
    for (std::size_t bit = 0; bit < laneCount && first + bit < task.actions.size(); ++bit)
      for (const auto &[atom, value] : task.actions[first + bit].effects)
        if (value.isConstant())
          fix(atom, value == always, lane(bit));
    return states;
  }

private:
  const Task &task;
  Evaluator evaluator;
  std::vector<Evaluator::Place> preconditions;
};

/// Whether many actions stay possible over several steps of a random walk.
bool actionsLast(Applicability &applicability, const std::vector<States> &samples) {
  constexpr std::size_t span = 3;
  const std::vector<Truth> atStart = applicability.in(samples[1]);
  std::vector<Truth> lasting = atStart;
  for (std::size_t round = 2; round <= 1 + span; ++round) {
    const std::vector<Truth> later = applicability.in(samples[round]);
    for (std::size_t action = 0; action < lasting.size(); ++action)
      lasting[action].surely &= later[action].surely;
  }
  const auto count = [](const std::vector<Truth> &applies) {
    std::size_t total = 0;
    for (const Truth value : applies)
      total += static_cast<std::size_t>(std::popcount(value.surely));
    return total;
  };
  if (getenv("DBG"))
    fprintf(stderr, "lasting %.1f of %.1f\n", count(lasting) / 64., count(atStart) / 64.);
  return count(lasting) >= fewestLastingActions * laneCount && count(lasting) * 3 >= count(atStart);
}

/// Neighbours in the order share a slot if the first of them rules the others out.
std::vector<std::vector<ActionIndex>> slotsOf(const Task &task, Applicability &applicability) {
  std::vector<std::vector<ActionIndex>> slots;
  std::vector<Truth> appliesAfter;
  for (ActionIndex action = 0; action < task.actions.size();) {
    const ActionIndex leader = action;
    if (slots.empty() || slots.back().front() / laneCount != leader / laneCount)
      appliesAfter = applicability.in(applicability.after(leader - (leader % laneCount)));
    slots.push_back({action++});
    while (action < task.actions.size() &&
           (appliesAfter[action].possibly & lane(leader % laneCount)) == 0)
      slots.back().push_back(action++);
  }
  return slots;
}

} // namespace

std::optional<Transition> sweepOf(Task &task, const std::vector<States> &samples) {
  Applicability applicability(task);
  const bool hasIdleStep = std::ranges::any_of(task.actions, &Action::isIdle);
  if (hasIdleStep || (!actionsLast(applicability, samples) && !getenv("SWEEP")) ||
      getenv("NOSWEEP"))
    return std::nullopt;
  const std::size_t limit = task.circuit.size() + mostGatesInASweep;
  Transition sweep(task);
  for (const std::vector<ActionIndex> &slot : slotsOf(task, applicability)) {
    sweep.addSlot(slot, Transition::Filling::Optional);
    if (task.circuit.size() > limit)
      return std::nullopt;
  }
  return sweep;
}

} // namespace al2lp::step
