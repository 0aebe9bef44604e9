#pragma once

#include "Ground/Task/Task.h"
#include "Solver/Work.h"

namespace al2lp::proof {

using ground::Signal;
using ground::Signals;
using Charges = std::vector<ground::Cost::Charge>;

/// The runs of a task as one circuit, unrolled step by step, about which the solver can be asked.
class Runs {
public:
  enum class From : std::uint8_t { Start, AnyState };

  /// One state of a run.
  struct Moment {
    Signals state;
    /// That the run gets this far.
    Signal reached;
    /// That it also has no state twice.
    Signal isSimple;
    Signal goal;
    /// What the step to this state costs or, for the first, the start.
    Charges charges;
  };

  /// Any state is one that has the task's invariants. All work goes to the hook before it is done.
  Runs(ground::Task original, From from, WorkHook hook);

  /// Unrolls up to that state, where the first is 0.
  const Moment &at(int time);

  /// That the charges add up to less than `bound`. Nothing if the solver cannot add them.
  std::optional<Signal> sumIsBelow(const Charges &charges, std::int64_t bound);
  /// Whether some inputs make the signal true.
  bool allows(Signal condition);

  ground::Circuit circuit;

private:
  /// Copies the task's signals into `circuit`, with fresh choices.
  ground::Rewriter copierAt(const Signals &state);
  void addMoment(const Signals &state, Signal isPossible, Charges charges);

  ground::Task task;
  WorkHook onWork;
  /// These four are in the task's own circuit.
  Signal known;
  Signal stepApplies;
  Signals afterStep;
  Charges stepCharges;
  std::int64_t wiresPerStep;
  std::deque<Moment> moments;
};

} // namespace al2lp::proof
