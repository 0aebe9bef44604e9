#include "StateSpace/ClockDominance.h"

#include "Ground/Circuit/Evaluator.h"
#include "Ground/Heuristics/Clock.h"

#include <algorithm>
#include <set>

namespace al2lp::statespace {

using namespace ground;

namespace {

/// The goal is copied once for each time.
constexpr std::size_t wiresOfTimedGoals = 1'000'000;

class Timeline {
public:
  Timeline(const Task &task, const MutexGroup &clock)
      : task(task), clock(clock), readsClock(readersOf(true)), readsOthers(readersOf(false)) {}

  /// Whether time plays no part in a step, except that it may run out for an operator.
  bool onlyRunsOut() {
    std::set<Signal> deadlines;
    for (const ground::Operator &op : task.operators) {
      for (const auto &[atom, value] : op.effects)
        if (readsClock[value.gate()] && !isOfClock(atom))
          return false;
      for (const Signal condition : task.circuit.conjuncts(op.precondition))
        if (readsClock[condition.gate()])
          deadlines.insert(condition);
    }
    if (std::ranges::any_of(deadlines, [&](Signal each) { return readsOthers[each.gate()]; }))
      return false;
    Signals roots(deadlines.begin(), deadlines.end());
    for (const AtomIndex atom : clock.atoms)
      roots.push_back(valueAfter(task.operators.front(), atom));
    Evaluator evaluator(task.circuit, roots);
    std::vector<Truth> state(task.atoms.size());
    std::set<Signal> passed;
    for (std::optional<AtomIndex> now = firstTime(); !std::ranges::count(times, now);) {
      times.push_back(now);
      for (const AtomIndex atom : clock.atoms)
        state[atom] = Truth::exactly(atom == now ? allLanes : 0);
      evaluator.run(state);
      for (const Signal deadline : deadlines)
        if (evaluator[deadline].surely == 0)
          passed.insert(deadline);
        else if (passed.contains(deadline))
          return false;
      const auto next = std::ranges::find_if(clock.atoms, [&](AtomIndex atom) {
        return evaluator[valueAfter(task.operators.front(), atom)].surely != 0;
      });
      now = next == clock.atoms.end() ? std::nullopt : std::optional(*next);
      // A clock that goes round would make a later time an earlier one.
      if (now != times.back() && std::ranges::count(times, now) > 0)
        return false;
    }
    return true;
  }

  /// A task with just an objective, which holds where it does now or would at a later time.
  [[nodiscard]] Task waiting() const {
    Task later;
    later.circuit = task.circuit;
    later.atoms = task.atoms;
    later.objective = task.objective;
    Circuit &circuit = later.circuit;
    const std::vector<Signal *> ends = endSignalsOf(later);
    std::vector<Signals> ways(ends.size());
    Signal notAfter = never;
    for (const std::optional<AtomIndex> time : times) {
      notAfter =
          circuit.any({notAfter, time ? signalOf(*time) : ~circuit.any(signalsOf(clock.atoms))});
      Rewriter then(circuit, circuit, [&](GateId id) -> std::optional<Signal> {
        if (id < readsClock.size() && !readsClock[id])
          return Signal::of(id);
        const auto atom = atomOf(task, Signal::of(id));
        return atom ? std::optional(always.negatedIf(atom != time)) : std::nullopt;
      });
      const Signal endsThen = circuit.all({notAfter, then(task.objective.goal)});
      for (std::size_t i = 0; i < ends.size(); ++i)
        ways[i].push_back(circuit.all({endsThen, then(*ends[i])}));
    }
    for (std::size_t i = 0; i < ends.size(); ++i)
      *ends[i] = circuit.any(std::move(ways[i]));
    return later;
  }

  [[nodiscard]] bool isAffordable() const {
    std::size_t wires = task.objective.scores.size() + 1;
    for (GateId id = 0; id < readsClock.size(); ++id)
      wires += readsClock[id] ? task.circuit[id].operands.size() : 0;
    return wires * clock.valueCount() <= wiresOfTimedGoals;
  }

private:
  [[nodiscard]] bool isOfClock(AtomIndex atom) const {
    return std::ranges::binary_search(clock.atoms, atom);
  }

  [[nodiscard]] std::optional<AtomIndex> firstTime() const {
    const auto first = std::ranges::find_if(
        clock.atoms, [&](AtomIndex atom) { return task.atoms[atom].startsTrue(); });
    return first == clock.atoms.end() ? std::nullopt : std::optional(*first);
  }

  /// The gates that depend on an atom of the clock, or on one that is not.
  [[nodiscard]] std::vector<bool> readersOf(bool ofClock) const {
    std::vector<bool> reads(task.circuit.size());
    for (GateId id = 1; id < reads.size(); ++id) {
      const Gate &gate = task.circuit[id];
      const auto isRead = [&](Signal operand) -> bool { return reads[operand.gate()]; };
      if (const auto atom = atomOf(task, Signal::of(id)))
        reads[id] = isOfClock(*atom) == ofClock;
      else if (gate.kind != GateKind::Loop)
        reads[id] = std::ranges::any_of(gate.operands, isRead);
      else if (id != gate.first)
        reads[id] = reads[gate.first];
      else
        for (GateId inner = id; inner <= gate.last; ++inner)
          reads[id] = reads[id] || std::ranges::any_of(task.circuit[inner].operands, isRead);
    }
    return reads;
  }

  const Task &task;
  const MutexGroup &clock;
  std::vector<bool> readsClock;
  std::vector<bool> readsOthers;
  /// The clock's atom after each number of steps, until it stands still.
  std::vector<std::optional<AtomIndex>> times;
};

} // namespace

std::optional<ClockDominance> findClockDominance(const Task &task, const Packing &packing) {
  for (std::size_t variable = 0; variable < task.variables.size(); ++variable) {
    const MutexGroup &clock = task.variables[variable];
    if (clock.valueCount() < 3 || !isClock(task, clock))
      continue;
    Timeline timeline(task, clock);
    if (!timeline.isAffordable() || !timeline.onlyRunsOut())
      continue;
    std::vector<Word> otherBits(packing.words(), ~Word{0});
    packing.fieldOf(variable).write(otherBits.data(), 0);
    return ClockDominance{std::move(otherBits), GoalTest(timeline.waiting(), packing)};
  }
  return std::nullopt;
}

} // namespace al2lp::statespace
