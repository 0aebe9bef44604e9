#include "Step/Invariants/Factoring.h"

#include "Step/Circuit/Budget.h"
#include "Step/Circuit/Rewriter.h"
#include "Step/Task/Exclusions.h"

#include <algorithm>
#include <map>
#include <set>

namespace al2lp::step {
namespace {

constexpr std::int64_t factoringWork = 3'000'000;
constexpr std::size_t longestFactoredConjunction = 6;

class Factoriser {
public:
  explicit Factoriser(Task &task) : task(task), circuit(task.circuit), exclusions(task) {}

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
      if (members.size() == task.groups[key.first].atoms.size()) {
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
        atom && !part.isNegated() && parts <= longestFactoredConjunction)
      for (const std::size_t group : exclusions.groupsOf(*atom))
        if (task.groups[group].exactlyOne && task.groups[group].atoms.size() <= ways)
          groups.push_back(group);
    return groups;
  }

  Task &task;
  Circuit &circuit;
  Exclusions exclusions;
  Budget budget{factoringWork};
};

} // namespace

void factor(Task &task) {
  Factoriser factoriser(task);
  Rewriter factored(
      task.circuit, task.circuit, [](GateId) { return std::nullopt; }, std::ref(factoriser));
  task.goal = factored(task.goal);
  for (Action &action : task.actions) {
    action.precondition = factored(action.precondition);
    for (Effect &effect : action.effects)
      effect.value = factored(effect.value);
  }
  renameGates(task, factored);
}

} // namespace al2lp::step
