// Rewrites conditions and effects by two laws that let a solver conclude more:
//
//   c and x1 or ... or c and xn      becomes      c      where one xi always holds
//   p and not (p and q)              becomes      p and not q
//
// Reachable states behave as before.

#include "Ground/Passes/TaskPass.h"
#include "Ground/Task/Exclusions.h"

#include <algorithm>
#include <map>
#include <set>

namespace al2lp::ground {
namespace {

class Factoriser {
public:
  Factoriser(Task &task, Ledger &ledger)
      : task(task), circuit(task.circuit), exclusions(task), budget(limit::factoring, ledger) {}

  Signal operator()(Signal signal) {
    const Gate &gate = circuit[signal];
    if (signal.isNegated() || !budget.spend(gate.operands.size()))
      return signal;
    if (gate.kind == GateKind::Or)
      return mergeCases(signal);
    return gate.kind == GateKind::And ? absorb(gate.operands) : signal;
  }

private:
  [[nodiscard]] Signals operandsAs(GateKind kind, Signal signal) const {
    return !signal.isNegated() && circuit[signal].kind == kind ? circuit[signal].operands
                                                               : Signals{signal};
  }

  Signal absorb(const Signals &operands) {
    Signals absorbed = operands;
    for (Signal &operand : absorbed) {
      if (!operand.isNegated() || circuit[operand].kind != GateKind::And)
        continue;
      Signals rest;
      std::ranges::set_difference(circuit[operand].operands, operands, std::back_inserter(rest));
      operand = ~circuit.all(std::move(rest));
    }
    return circuit.all(std::move(absorbed));
  }

  Signal mergeCases(Signal disjunction) {
    std::set<Signal> ways;
    for (const Signal operand : circuit[disjunction].operands)
      std::ranges::copy(operandsAs(GateKind::Or, operand), std::inserter(ways, ways.end()));

    // The ways that differ only in their atom of one group, by that group and by the rest.
    std::map<std::pair<std::size_t, Signals>, Signals> cases;
    for (const Signal way : ways) {
      const Signals parts = operandsAs(GateKind::And, way);
      for (const Signal part : parts)
        for (const std::size_t group : groupsToMerge(part, ways.size(), parts.size())) {
          Signals rest = parts;
          std::erase(rest, part);
          budget.spend(parts.size() * 8);
          cases[{group, std::move(rest)}].push_back(way);
        }
    }
    budget.spend(ways.size());
    Signals merged;
    for (const auto &[key, members] : cases)
      if (members.size() == task.mutexes[key.first].atoms.size()) {
        merged.push_back(circuit.all(key.second));
        for (const Signal member : members)
          ways.erase(member);
      }
    if (merged.empty())
      return disjunction;
    merged.insert(merged.end(), ways.begin(), ways.end());
    return circuit.any(std::move(merged));
  }

  [[nodiscard]] std::vector<std::size_t> groupsToMerge(Signal part, std::size_t ways,
                                                       std::size_t parts) const {
    std::vector<std::size_t> groups;
    if (const auto atom = atomOf(task, part);
        atom && !part.isNegated() && parts <= limit::longestFactoredConjunction)
      for (const std::size_t group : exclusions.groupsOf(*atom))
        if (task.mutexes[group].exactlyOne && task.mutexes[group].atoms.size() <= ways)
          groups.push_back(group);
    return groups;
  }

  Task &task;
  Circuit &circuit;
  Exclusions exclusions;
  Budget budget;
};

} // namespace

bool factor(Task &task, TaskContext &context) {
  const Signals before = rootsOf(task);
  Factoriser factoriser(task, *context.ledger);
  Rewriter factored(
      task.circuit, task.circuit, [](GateId) { return std::nullopt; }, std::ref(factoriser));
  for (Signal *condition : conditionsOf(task))
    *condition = factored(*condition);
  for (Operator &op : task.operators)
    for (Effect &effect : op.effects)
      effect.value = factored(effect.value);
  renameGates(task, factored);
  return rootsOf(task) != before;
}

} // namespace al2lp::ground
