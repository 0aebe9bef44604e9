#include "StateSpace/Expander.h"

#include "Ground/Circuit/Evaluator.h"

#include <algorithm>
#include <array>
#include <map>
#include <ranges>

namespace al2lp::statespace {
namespace {

ground::Signals rootsOfOperators(const Task &task) {
  ground::Signals roots;
  for (const ground::Operator &op : task.operators) {
    roots.push_back(op.precondition);
    for (const auto &[atom, value] : op.effects)
      roots.insert(roots.end(), {value, ground::signalOf(atom)});
    for (const auto &[condition, amount] : op.cost.charges)
      roots.push_back(condition);
  }
  return roots;
}

} // namespace

Expander::Expander(const Task &task, const Packing &packing)
    : words(packing.words()), hasCosts(task.objective.hasCosts),
      evaluator(task, packing, rootsOfOperators(task)) {
  for (const ground::Operator &op : task.operators)
    actions.push_back(compile(task, packing, op));
  shareToggles();
}

void Expander::shareToggles() {
  std::map<Toggle, std::size_t> uses;
  for (const Action &action : actions)
    for (const Toggle &toggle : action.toggles)
      if (&action == actions.data() || uses.contains(toggle))
        ++uses[toggle];
  std::erase_if(uses, [&](const auto &entry) { return entry.second < actions.size(); });
  sharedToggles.assign_range(uses | std::views::keys);
  for (Action &action : actions)
    std::erase_if(action.toggles, [&](const Toggle &toggle) { return uses.contains(toggle); });
}

States Expander::afterSharedToggles(States states) {
  if (sharedToggles.empty())
    return states;
  toggled.assign_range(states);
  for (const auto &[before, after, at, code] : sharedToggles)
    for (std::size_t word = 0; word < evaluator.laneWords(); ++word)
      ground::forEachLane(
          (evaluator.lanes(before, word) ^ evaluator.lanes(after, word)) &
              evaluator.usedLanes(word),
          [&](std::size_t bit) { toggled[(((word * wordBits) + bit) * words) + at] ^= code; });
  successors.work += static_cast<std::int64_t>((sharedToggles.size() * evaluator.laneWords()) +
                                               (4 * states.size()));
  return toggled;
}

Expander::Action Expander::compile(const Task &task, const Packing &packing,
                                   const ground::Operator &op) const {
  // A variable has a known value afterwards if one atom is made true, or every atom false.
  std::map<std::uint32_t, std::uint32_t> known;
  std::map<std::uint32_t, std::size_t> cleared;
  for (const auto &[atom, value] : op.effects) {
    const Packing::Fact fact = packing.factOf(atom);
    if (value == ground::always)
      known[fact.variable] = fact.value;
    else if (value == ground::never &&
             ++cleared[fact.variable] == task.variables[fact.variable].atoms.size())
      known[fact.variable] = 0;
  }
  std::map<std::uint32_t, Overwrite> byWord;
  for (const auto &[variable, value] : known) {
    const auto [word, shift, mask] = packing.fieldOf(variable);
    Overwrite &overwrite = byWord.try_emplace(word, Overwrite{word, ~Word{0}, 0}).first->second;
    overwrite.kept &= ~(mask << shift);
    overwrite.set |= Word{value} << shift;
  }

  Action action{.precondition = evaluator.operandOf(op.precondition), .fixedCost = op.cost.fixed};
  for (const auto &[word, overwrite] : byWord)
    action.overwrites.push_back(overwrite);
  for (const auto &[atom, value] : op.effects)
    if (const Packing::Fact fact = packing.factOf(atom);
        !known.contains(fact.variable) && fact.value != 0) {
      const Packing::Field field = packing.fieldOf(fact.variable);
      action.toggles.push_back({evaluator.operandOf(ground::signalOf(atom)),
                                evaluator.operandOf(value), field.word,
                                Word{fact.value} << field.shift});
    }
  for (const auto &[condition, amount] : op.cost.charges)
    action.charges.emplace_back(evaluator.operandOf(condition), amount);
  return action;
}

Successors &Expander::expand(States states) {
  successors.edges.clear();
  successors.costs.clear();
  successors.work = evaluator.run(states);
  states = afterSharedToggles(states);
  const std::size_t laneWords = evaluator.laneWords();
  std::array<Word, wordsInABatch> used{};
  for (std::size_t word = 0; word < laneWords; ++word)
    used[word] = evaluator.usedLanes(word);

  std::array<Word, wordsInABatch> applies{};
  for (std::uint32_t op = 0; op < actions.size(); ++op) {
    Word anywhere = 0;
    for (std::size_t word = 0; word < laneWords; ++word)
      anywhere |= applies[word] = evaluator.lanes(actions[op].precondition, word) & used[word];
    if (anywhere != 0)
      apply(op, states, applies.data());
  }
  successors.states.resize(successors.edges.size() * words);
  successors.work += static_cast<std::int64_t>((actions.size() * (1 + (laneWords / 2))) +
                                               (successors.edges.size() * (6 + words)));
  return successors;
}

void Expander::apply(std::uint32_t op, States states, const Word *applies) {
  const Action &action = actions[op];
  const std::size_t laneWords = evaluator.laneWords();
  const std::size_t first = successors.edges.size();
  if (successors.states.size() < (first + batchSize) * words)
    successors.states.resize((first + batchSize) * words);

  std::array<Word *, batchSize> resultIn; // NOLINT(*-member-init): only applying lanes are read.
  Word *result = successors.states.data() + (first * words);
  for (std::size_t word = 0; word < laneWords; ++word)
    for (Word left = applies[word]; left != 0; left &= left - 1, result += words) {
      const auto lane = static_cast<std::uint32_t>((word * wordBits) + std::countr_zero(left));
      successors.edges.push_back({lane, op});
      resultIn[lane] = result;
      const Word *before = states.data() + (lane * words);
      result[0] = before[0];
      for (std::size_t i = 1; i < words; ++i)
        result[i] = before[i];
      for (const auto &[at, kept, set] : action.overwrites)
        result[at] = (result[at] & kept) | set;
    }

  for (const auto &[before, after, at, code] : action.toggles)
    for (std::size_t word = 0; word < laneWords; ++word)
      for (Word left =
               (evaluator.lanes(before, word) ^ evaluator.lanes(after, word)) & applies[word];
           left != 0; left &= left - 1)
        resultIn[(word * wordBits) + std::countr_zero(left)][at] ^= code;
  successors.work += static_cast<std::int64_t>(
      (action.toggles.size() * laneWords) +
      (std::min<std::size_t>(action.toggles.size(), 8) + action.charges.size()) *
          (successors.edges.size() - first));

  for (std::size_t edge = first; hasCosts && edge < successors.edges.size(); ++edge) {
    std::int64_t cost = action.fixedCost;
    for (const auto &[condition, amount] : action.charges)
      cost += evaluator.holds(condition, successors.edges[edge].lane) ? amount : 0;
    successors.costs.push_back(cost);
  }
}

} // namespace al2lp::statespace
