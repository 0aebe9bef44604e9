#include "StateSpace/Reversal.h"

#include "Ground/Heuristics/FactoredTask.h"
#include "StateSpace/BatchEvaluator.h"

#include <algorithm>
#include <map>

namespace al2lp::statespace {

using ground::Signals;

namespace {

/// Steps through all combinations of digits. Returns false once it is back at the first.
bool nextCombination(std::vector<std::size_t> &digits, const std::vector<std::size_t> &sizes) {
  for (std::size_t place = 0; place < digits.size(); digits[place++] = 0)
    if (++digits[place] < sizes[place])
      return true;
  return false;
}

double productOf(const std::vector<std::size_t> &sizes) {
  double product = 1;
  for (const std::size_t size : sizes)
    product *= static_cast<double>(size);
  return product;
}

/// One way to undo a relation, which gives each value after it at most one value before.
struct Undoing {
  Signal applies;
  std::vector<ground::Effect> effects = {};
};

class Reverser {
public:
  explicit Reverser(Task &reversed) : reversed(reversed), circuit(reversed.circuit) {}

  std::vector<Undoing> undoingsOf(const ground::Relation &relation) {
    std::vector<std::map<ground::Value, ground::Value>> ways;
    std::map<ground::Value, std::size_t> seen;
    for (const auto &[from, to] : relation.arcs) {
      const std::size_t way = seen[to]++;
      ways.resize(std::max(ways.size(), way + 1));
      ways[way][to] = from;
    }
    std::vector<Undoing> undoings;
    undoings.reserve(ways.size());
    for (const auto &way : ways)
      undoings.push_back(undoing(reversed.variables[relation.variable], way));
    return undoings;
  }

private:
  Signal has(const ground::MutexGroup &variable, ground::Value value) {
    const auto atom = atomFor(variable, value);
    return atom ? ground::signalOf(*atom) : ~circuit.any(ground::signalsOf(variable.atoms));
  }

  Undoing undoing(const ground::MutexGroup &variable,
                  const std::map<ground::Value, ground::Value> &before) {
    Signals among;
    Signals excluded;
    for (ground::Value value = 0; value < variable.valueCount(); ++value)
      (before.contains(value) ? among : excluded).push_back(has(variable, value));
    Undoing undoing{among.size() <= excluded.size() ? circuit.any(among) : ~circuit.any(excluded)};

    std::map<ground::Value, Signals> causes;
    for (const auto &[now, earlier] : before) {
      causes[now];
      causes[earlier].push_back(before.size() == 1 ? ground::always : has(variable, now));
    }
    for (const auto &[value, ways] : causes) {
      const auto atom = atomFor(variable, value);
      const bool stays = ways.size() == 1 && before.contains(value) && before.at(value) == value;
      if (atom && !stays)
        undoing.effects.push_back({*atom, circuit.any(ways)});
    }
    return undoing;
  }

  Task &reversed;
  ground::Circuit &circuit;
};

} // namespace

std::optional<std::vector<Word>> statesWhere(Task &task, const Packing &packing, Signal condition,
                                             ground::Budget &budget) {
  std::vector<Word> candidates;
  for (const auto &demands : splitCondition(task, condition, budget).cases) {
    std::vector<std::size_t> sizes;
    sizes.reserve(task.variables.size());
    for (const ground::MutexGroup &variable : task.variables)
      sizes.push_back(variable.valueCount());
    for (const auto &[variable, values] : demands)
      sizes[variable] = values.size();
    const double work = productOf(sizes) * static_cast<double>(sizes.size());
    if (!budget.spend(std::min(work, 1e18)))
      return std::nullopt;
    std::vector<std::size_t> digits(sizes.size());
    do {
      Word *state = &*candidates.insert(candidates.end(), packing.words(), 0);
      for (std::size_t variable = 0; variable < digits.size(); ++variable)
        packing.fieldOf(variable).write(state, digits[variable]);
      for (const auto &[variable, values] : demands)
        packing.fieldOf(variable).write(state, values[digits[variable]]);
    } while (nextCombination(digits, sizes));
  }

  const Signal wanted = task.circuit.all({condition, knownOfStates(task)});
  BatchEvaluator test(task, packing, {&wanted, 1});
  std::vector<Word> states;
  for (States rest = candidates; !rest.empty();) {
    const States batch = rest.first(std::min(rest.size(), batchSize * packing.words()));
    if (!budget.spend(test.run(batch) / 3))
      return std::nullopt;
    test.forEachLane(test.operandOf(wanted), [&](std::size_t lane) {
      std::ranges::copy(batch.subspan(lane * packing.words(), packing.words()),
                        std::back_inserter(states));
    });
    rest = rest.subspan(batch.size());
  }
  return states;
}

std::optional<Task> reversalOf(const Task &task, ground::Budget &budget) {
  const ground::FactoredTask factored = splitOperators(task, budget);
  if (!factored.isExact)
    return std::nullopt;
  Task reversed = task;
  reversed.operators.clear();
  reversed.objective = {};
  // Most of the states that a step could have come from are none of the task's.
  reversed.valid = knownOfStates(reversed);
  // It takes this to make one, and to fold the mutex groups into it.
  const auto workOfAnOperator = static_cast<double>(
      300 + reversed.circuit.wires(reversed.circuit.cone({&reversed.valid, 1})));
  Reverser reverser(reversed);
  std::vector<std::vector<Undoing>> undoings;
  undoings.reserve(factored.relations.size());
  for (const ground::Relation &relation : factored.relations)
    undoings.push_back(reverser.undoingsOf(relation));

  for (const ground::FactoredTask::Transition &transition : factored.transitions) {
    Signals conditions;
    std::vector<std::uint32_t> changes;
    std::vector<std::size_t> sizes;
    for (const std::uint32_t relation : transition.relations)
      if (factored.relations[relation].changes) {
        changes.push_back(relation);
        sizes.push_back(undoings[relation].size());
      } else {
        conditions.push_back(undoings[relation].front().applies);
      }
    if (!budget.spend(std::min(productOf(sizes) * workOfAnOperator, 1e18)))
      return std::nullopt;
    const Signal prevails = reversed.circuit.all(std::move(conditions));
    std::vector<std::size_t> digits(sizes.size());
    do {
      ground::Operator &op = reversed.operators.emplace_back();
      Signals applies{prevails};
      for (std::size_t i = 0; i < changes.size(); ++i) {
        const Undoing &undoing = undoings[changes[i]][digits[i]];
        applies.push_back(undoing.applies);
        op.effects.insert(op.effects.end(), undoing.effects.begin(), undoing.effects.end());
      }
      op.precondition = reversed.circuit.all(std::move(applies));
      std::ranges::sort(op.effects);
    } while (nextCombination(digits, sizes));
  }
  return reversed;
}

} // namespace al2lp::statespace
