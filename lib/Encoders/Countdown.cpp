#include "Encoders/Countdown.h"

#include <algorithm>

namespace al2lp::ground {
namespace {

constexpr int leastWorkToCount = 4;
/// How far above its first value the count may rise.
constexpr int mostExtraWork = 6;

constexpr Purpose workLeft{"work_left", "work(N): proved to need at least N more steps."};
constexpr Purpose writesDone{"writes", "done(I,N): N actions have worked on part I of the goal."};

/// That a step leaves as much work as before or more, and that it leaves more.
struct Setback {
  Signal noGain;
  Signal loss;
};

Setback setbackOf(Circuit &circuit, std::span<const Unit> units) {
  Signals finished;
  Signals opened;
  for (const auto &[before, after] : units) {
    finished.push_back(circuit.all({before, ~after}));
    opened.push_back(circuit.all({~before, after}));
  }
  const Signal progress = circuit.any(std::move(finished));
  const Signal regress = circuit.any(std::move(opened));
  return {circuit.any({~progress, regress}), circuit.all({~progress, regress})};
}

/// For each count from 0 to the part's `writes`: that so many of its writers have been taken.
Signals countWrites(const ProjectionHeuristic &part, int number, Encoder &encoder) {
  Circuit &circuit = encoder.task.circuit;
  const Signal writes = encoder.transition.takesOneOf(part.writers);
  Signals done{always};
  for (int count = 1; count <= part.writes; ++count) {
    const Term name = Term::symbol(Name("done"), {Term::integer(number), Term::integer(count)});
    const Signal reached = encoder.addAtom(name, false);
    encoder.setNext(reached, circuit.any({reached, circuit.all({done.back(), writes})}),
                    writesDone);
    encoder.require(Section::Goal, writesDone, reached);
    done.push_back(reached);
  }
  return done;
}

/// Where each part has writers of its own, the setback follows from the action and the state
/// before it. A solver can then rule an action out without trying it.
Setback setbackByAction(const AdditiveHeuristic &heuristic, Encoder &encoder) {
  Task &task = encoder.task;
  Circuit &circuit = task.circuit;
  std::vector<std::pair<std::size_t, Signal>> noGains;
  std::vector<std::pair<std::size_t, Signal>> losses;
  noGains.reserve(task.operators.size());
  for (OperatorIndex op = 0; op < task.operators.size(); ++op)
    noGains.emplace_back(op, always);
  int number = 0;
  for (const ProjectionHeuristic &part : heuristic.parts) {
    const Signals done = countWrites(part, ++number, encoder);
    for (const OperatorIndex writer : part.writers) {
      std::vector<Unit> units = unitsOf(circuit, part, stateAfter(task, task.operators[writer]));
      // A unit also stays open until enough of the writers have been taken.
      units.resize(std::max(units.size(), done.size() - 1));
      for (std::size_t count = 1; count < done.size(); ++count) {
        auto &[before, after] = units[done.size() - 1 - count];
        before = circuit.any({before, ~done[count]});
        after = circuit.any({after, ~done[count - 1]});
      }
      const Setback setback = setbackOf(circuit, units);
      noGains[writer].second = setback.noGain;
      losses.emplace_back(writer, setback.loss);
    }
  }
  std::ranges::sort(losses);
  return {encoder.transition.select(noGains), encoder.transition.select(losses)};
}

Setback setbackByState(const AdditiveHeuristic &heuristic, Encoder &encoder) {
  std::vector<Unit> units;
  for (const ProjectionHeuristic &part : heuristic.parts)
    std::ranges::copy(unitsOf(encoder.task.circuit, part, encoder.transition.next()),
                      std::back_inserter(units));
  return setbackOf(encoder.task.circuit, units);
}

} // namespace

void encodeCountdown(const AdditiveHeuristic &heuristic, Encoder &encoder) {
  if (heuristic.initial < leastWorkToCount)
    return;
  Circuit &circuit = encoder.task.circuit;
  const auto [noGain, loss] = heuristic.hasOwnWriters ? setbackByAction(heuristic, encoder)
                                                      : setbackByState(heuristic, encoder);

  Signals work{always};
  for (int amount = 1; amount <= heuristic.initial + mostExtraWork; ++amount)
    work.push_back(encoder.addAtom(counting("work", amount), amount <= heuristic.initial));
  work.push_back(never);
  for (std::size_t amount = 1; amount + 1 < work.size(); ++amount) {
    encoder.setNext(work[amount],
                    circuit.any({work[amount + 1], circuit.all({work[amount], noGain}),
                                 circuit.all({work[amount - 1], loss})}),
                    workLeft);
    encoder.require(Section::Goal, workLeft, ~work[amount]);
  }
}

} // namespace al2lp::ground
