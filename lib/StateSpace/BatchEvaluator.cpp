#include "StateSpace/BatchEvaluator.h"

#include <absl/container/flat_hash_map.h>

#include <map>

namespace al2lp::statespace {

using ground::Gate;
using ground::GateId;
using ground::GateKind;
using Code = BatchProgram::Code;

class BatchEvaluator::Compiler {
public:
  Compiler(const Task &task, const Packing &packing, BatchEvaluator &result)
      : task(task), packing(packing), program(result.program), operands(result.operands),
        result(result), slots(1 + (packing.words() * wordBits)) {}

  /// Returns how many slots the program needs.
  std::size_t compile(std::span<const Signal> roots) {
    program.stateWords = packing.words();
    operands.resize(task.circuit.size());
    const std::vector<GateId> cone = task.circuit.cone(roots);
    for (auto next = cone.begin(); next != cone.end();)
      if (const Gate &gate = task.circuit[*next]; gate.kind == GateKind::Loop) {
        const auto end = std::upper_bound(next, cone.end(), gate.last);
        addLoop({std::exchange(next, end), end});
      } else {
        addGate(*next++);
      }
    result.wires += std::ssize(program.operands);
    return slots;
  }

private:
  Operand emit(Code code, std::uint32_t argument = 0) {
    emitInto(slots, code, argument);
    return 2 * slots++;
  }

  void emitInto(std::uint32_t slot, Code code, std::uint32_t argument = 0) {
    program.instructions.push_back(
        {code, slot, static_cast<std::uint32_t>(program.operands.size()), argument});
  }

  /// That `count` bits of the state, from `first` on, spell `value`. Values share their halves.
  Operand decode(std::uint32_t first, std::uint32_t count, std::uint32_t value) {
    if (count < 2)
      return count == 0 ? 1 : (2 * (first + 1)) + (1 - value);
    if (const auto known = decoded.find(std::tuple(first, count, value)); known != decoded.end())
      return known->second;
    const std::uint32_t half = count / 2;
    const Operand low = decode(first, half, value & ((1U << half) - 1));
    const Operand high = decode(first + half, count - half, value >> half);
    program.operands.insert(program.operands.end(), {low, high});
    return decoded[{first, count, value}] = emit(Code::And);
  }

  void addGate(GateId id) {
    const Gate &gate = task.circuit[id];
    if (const auto atom = ground::atomOf(task, Signal::of(id))) {
      const auto [variable, value] = packing.factOf(*atom);
      const Packing::Field field = packing.fieldOf(variable);
      operands[id] =
          decode((field.word * wordBits) + field.shift, std::popcount(field.mask), value);
    } else if (gate.kind == GateKind::AtLeast) {
      const bool isTwo = gate.bound == 2 && std::ranges::max(gate.weights) == 1;
      for (std::size_t i = 0; i < gate.operands.size(); ++i) {
        program.operands.push_back(result.operandOf(gate.operands[i]));
        if (!isTwo)
          program.operands.push_back(gate.weights[i]);
      }
      operands[id] = emit(isTwo ? Code::AtLeastTwo : Code::AtLeast, gate.bound);
    } else if (gate.kind != GateKind::Constant) {
      const bool isOr = gate.kind == GateKind::Or;
      for (const Signal operand : gate.operands)
        program.operands.push_back(result.operandOf(operand.negatedIf(isOr)));
      operands[id] = emit(Code::And) + (isOr ? 1 : 0);
    }
  }

  /// Each unknown grows as soon as its definition has, which saves rounds.
  void addLoop(std::span<const GateId> gates) {
    constexpr std::int64_t usualRounds = 8;
    std::multimap<GateId, GateId> byDefinition;
    for (; !gates.empty() && task.circuit[gates[0]].kind == GateKind::Loop;
         gates = gates.subspan(1)) {
      operands[gates[0]] = emit(Code::Clear);
      byDefinition.emplace(task.circuit[gates[0]].operands.front().gate(), gates[0]);
    }
    const std::size_t start = program.instructions.size();
    const std::ptrdiff_t wiresBefore = std::ssize(program.operands);
    const auto growUpTo = [&](GateId done) {
      while (!byDefinition.empty() && byDefinition.begin()->first <= done) {
        const GateId unknown = byDefinition.extract(byDefinition.begin()).mapped();
        program.operands.push_back(result.operandOf(task.circuit[unknown].operands.front()));
        emitInto(operands[unknown] / 2, Code::Grow);
      }
    };
    for (const GateId id : gates) {
      addGate(id);
      growUpTo(id);
    }
    growUpTo(std::numeric_limits<GateId>::max());
    emitInto(0, Code::Repeat, static_cast<std::uint32_t>(program.instructions.size() - start));
    result.wires += usualRounds * (std::ssize(program.operands) - wiresBefore);
  }

  const Task &task;
  const Packing &packing;
  BatchProgram &program;
  std::vector<Operand> &operands;
  BatchEvaluator &result;
  std::uint32_t slots;
  absl::flat_hash_map<std::tuple<std::uint32_t, std::uint32_t, std::uint32_t>, Operand> decoded;
};

BatchEvaluator::BatchEvaluator(const Task &task, const Packing &packing,
                               std::span<const Signal> roots)
    : storage(std::make_unique<Slot[]>(Compiler(task, packing, *this).compile(roots))),
      values(reinterpret_cast<Word *>(storage.get())) {}

std::int64_t BatchEvaluator::run(States states) {
  constexpr std::int64_t workToTranspose = 300;
  count = states.size() / program.stateWords;
  stride = count <= wordBits ? 1 : wordsInABatch;
  runBatch(program, states.data(), count, stride, values);
  return (wires * (stride == 1 ? 1 : 2)) + std::ssize(states) +
         (workToTranspose * static_cast<std::int64_t>(program.stateWords));
}

} // namespace al2lp::statespace
