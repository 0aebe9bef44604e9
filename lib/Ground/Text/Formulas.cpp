#include "Ground/Text/Formulas.h"

#include "IR/Text.h"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <unordered_set>
#include <utility>

namespace al2lp::ground {
namespace {

/// A deeper formula is hard to read.
constexpr std::uint8_t deepestFormula = 3;

bool isDerived(const Gate &gate) {
  return gate.kind != GateKind::Constant && gate.kind != GateKind::Input;
}

} // namespace

Formulas::Formulas(const Task &task) : task(task), labels(task.circuit.size()) {
  const Signals roots = allSignalsOf(task);
  cone = task.circuit.cone(roots);
  std::erase_if(cone, [&](GateId id) { return !isDerived(task.circuit[id]); });
  labelInputs();
  labelFromSource();
  labelTheRest(roots);
}

void Formulas::labelInputs() {
  for (AtomIndex atom = 0; atom < task.atoms.size(); ++atom)
    labels[signalOf(atom).gate()].text = al2lp::toText(task.atoms[atom].name);
  for (std::size_t choice = 0; choice < task.choices.size(); ++choice)
    labels[signalOfChoice(task, choice).gate()].text = al2lp::toText(task.choices[choice]);
  ranks.resize(task.atoms.size());
  std::ranges::iota(ranks, 0);
  std::size_t next = 0;
  for (const MutexGroup &variable : task.variables)
    for (const AtomIndex atom : variable.atoms)
      ranks[atom] = next++;
}

void Formulas::labelFromSource() {
  std::unordered_set<Term> taken(task.choices.begin(), task.choices.end());
  for (const StateAtom &atom : task.atoms)
    taken.insert(atom.name);
  for (const auto &[name, signal] : task.names)
    if (std::ranges::binary_search(cone, signal.gate()) && labels[signal.gate()].text.empty() &&
        !(signal.isNegated() && task.circuit[signal].kind == GateKind::Loop) &&
        taken.insert(name).second)
      labels[signal.gate()] = {al2lp::toText(name), signal.isNegated()};
}

void Formulas::labelTheRest(const Signals &roots) {
  std::vector<std::size_t> readers(labels.size());
  for (const Signal root : roots)
    ++readers[root.gate()];
  for (const GateId id : cone)
    for (const Signal operand : task.circuit[id].operands)
      ++readers[operand.gate()];
  std::vector<std::uint8_t> depths(labels.size());
  std::size_t count = 0;
  for (const GateId id : cone) {
    if (!labels[id].text.empty())
      continue;
    std::uint8_t depth = 0;
    for (const Signal operand : task.circuit[id].operands)
      depth = std::max(depth, depths[operand.gate()]);
    if (task.circuit[id].kind == GateKind::Loop || readers[id] > 1 || depth == deepestFormula)
      labels[id].text = fmt::format("D{}", ++count);
    else
      depths[id] = depth + 1;
  }
}

std::vector<std::size_t> Formulas::orderOf(const Gate &gate) const {
  std::vector<std::size_t> order(gate.operands.size());
  std::ranges::iota(order, 0);
  std::ranges::stable_sort(order, {}, [&](std::size_t place) {
    const Signal operand = gate.operands[place];
    const std::optional<AtomIndex> atom = atomOf(task, operand);
    return std::pair(labels[operand.gate()].text.empty(),
                     atom ? ranks[*atom] : std::size_t{operand.gate()});
  });
  return order;
}

void Formulas::write(std::string &text, Signal signal, bool isOperand) const {
  const Label &label = labels[signal.gate()];
  if (signal.isConstant())
    text += signal == always ? "#true" : "#false";
  else if (label.text.empty())
    writeGate(text, signal, isOperand);
  else
    text.append(signal.isNegated() != label.isNegated ? "not " : "").append(label.text);
}

void Formulas::writeGate(std::string &text, Signal signal, bool isOperand) const {
  const Gate &gate = task.circuit[signal];
  const bool isSum = gate.kind == GateKind::AtLeast;
  const bool isBracketed = !isSum && (isOperand || signal.isNegated());
  text += signal.isNegated() ? "not " : "";
  text += isSum ? fmt::format("{} {{", gate.bound) : isBracketed ? "(" : "";
  std::string_view separator;
  for (const std::size_t place : orderOf(gate)) {
    text += std::exchange(separator, isSum ? ", " : gate.kind == GateKind::And ? " & " : " | ");
    write(text, gate.operands[place], true);
    if (isSum && gate.weights[place] != 1)
      text += fmt::format(" = {}", gate.weights[place]);
  }
  text += isSum ? "}" : isBracketed ? ")" : "";
}

std::string Formulas::operator()(Signal signal) const {
  std::string text;
  write(text, signal, false);
  return text;
}

std::string Formulas::definitionOf(GateId id) const {
  std::string text = labels[id].text + " := ";
  if (const Gate &gate = task.circuit[id]; gate.kind == GateKind::Loop)
    write(text, gate.operands.front(), false);
  else
    writeGate(text, Signal::of(id).negatedIf(labels[id].isNegated), false);
  return text;
}

std::string Formulas::axioms() const {
  std::string text;
  for (auto next = cone.begin(); next != cone.end();) {
    const Gate &gate = task.circuit[*next];
    if (gate.kind != GateKind::Loop) {
      if (!labels[*next].text.empty())
        text += "#derived " + definitionOf(*next) + ".\n";
      ++next;
      continue;
    }
    text += "#fixpoint";
    for (; next != cone.end() && *next <= gate.last; ++next)
      if (!labels[*next].text.empty())
        text += (task.circuit[*next].kind == GateKind::Loop ? "\n  #least " : "\n  #derived ") +
                definitionOf(*next);
    text += ".\n";
  }
  return text;
}

} // namespace al2lp::ground
