#include "StateSpace/FoldValidity.h"

#include <algorithm>

namespace al2lp::statespace {

using namespace ground;

namespace {

/// Each constraint is copied once for each operator that can break it.
constexpr std::size_t wiresToFold = 3'000'000;

class Folding {
public:
  explicit Folding(Task &task)
      : task(task), writers(task.atoms.size()), demands(task.operators.size()) {
    for (OperatorIndex op = 0; op < task.operators.size(); ++op)
      for (const Effect &effect : task.operators[op].effects)
        writers[effect.atom].push_back(op);
  }

  [[nodiscard]] std::vector<OperatorIndex> writersOf(std::span<const AtomIndex> atoms) const {
    std::vector<bool> isWriter(demands.size());
    for (const AtomIndex atom : atoms)
      for (const OperatorIndex op : writers[atom])
        isWriter[op] = true;
    std::vector<OperatorIndex> all;
    for (OperatorIndex op = 0; op < isWriter.size(); ++op)
      if (isWriter[op])
        all.push_back(op);
    return all;
  }

  void demand(Signal constraint, std::span<const OperatorIndex> operators) {
    for (const OperatorIndex op : operators)
      demands[op].push_back(constraint);
  }

  void finish() {
    for (OperatorIndex index = 0; index < demands.size(); ++index) {
      ground::Operator &op = task.operators[index];
      Rewriter after(task.circuit, task.circuit, [&](GateId id) -> std::optional<Signal> {
        const auto atom = atomOf(task, Signal::of(id));
        return atom ? std::optional(valueAfter(op, *atom)) : std::nullopt;
      });
      Signals conditions{op.precondition};
      for (const Signal constraint : demands[index])
        std::ranges::copy(task.circuit.conjuncts(after(constraint)), back_inserter(conditions));
      op.precondition = task.circuit.all(std::move(conditions));
    }
    task.valid = always;
    std::erase_if(task.operators,
                  [](const ground::Operator &op) { return op.precondition == never; });
  }

private:
  Task &task;
  std::vector<std::vector<OperatorIndex>> writers;
  std::vector<Signals> demands;
};

} // namespace

Signal foldValidity(Task &task) {
  if (task.valid == always)
    return always;
  Folding folding(task);
  Signals unfolded;
  std::size_t wires = 0;
  for (const Signal constraint : task.circuit.conjuncts(task.valid)) {
    if (wires > wiresToFold) {
      unfolded.push_back(constraint);
      continue;
    }
    const std::size_t size = 1 + task.circuit.wires(task.circuit.cone({&constraint, 1}));
    const auto operators = folding.writersOf(supportOf(task, {&constraint, 1}));
    const bool fits = wires + (size * operators.size()) <= wiresToFold;
    wires += fits ? size * operators.size() : size + operators.size();
    if (fits)
      folding.demand(constraint, operators);
    else
      unfolded.push_back(constraint);
  }
  for (const MutexGroup &variable : task.variables)
    if (!unfolded.empty() && variable.atoms.size() > 1)
      folding.demand(task.circuit.atMostOne(signalsOf(variable.atoms)),
                     folding.writersOf(variable.atoms));
  folding.finish();
  return task.circuit.all(std::move(unfolded));
}

} // namespace al2lp::statespace
