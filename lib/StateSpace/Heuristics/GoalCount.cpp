#include "StateSpace/Heuristics/GoalCount.h"

#include "Ground/Heuristics/Clock.h"
#include "Ground/Heuristics/LoneTokens.h"
#include "Ground/Heuristics/Projection.h"

#include <algorithm>
#include <cstring>
#include <map>
#include <numeric>
#include <ranges>
#include <set>

namespace al2lp::statespace {
namespace {

using ground::GateKind;
using ground::Signals;
using Value = GoalCount::Value;

/// Gates further from the goal than these are only true or false, which is far quicker.
constexpr std::size_t wiresSeenThrough = 6'000;
constexpr ground::Limit valuesToFollow{"values of a variable in a goal", 4'000};
/// What a value adds to the longest distance, if the wanted one cannot follow it.
constexpr int hopeless = 50;
/// What ends a play counts no more than this.
constexpr Value mostToEnd = 255;

constexpr auto zerosOfAByte = [] {
  std::array<std::array<Value, 8>, 256> table{};
  for (unsigned byte = 0; byte < table.size(); ++byte)
    for (unsigned bit = 0; bit < 8; ++bit)
      table[byte][bit] = (byte >> bit) % 2 == 0 ? 1 : 0;
  return table;
}();

} // namespace

class GoalCount::Compiler {
public:
  Compiler(const Task &task, ground::Budget &budget)
      : task(task), circuit(task.circuit), budget(budget), exclusions(task) {}

  std::vector<Term> compile(const Aim &aim) {
    Signals first = circuit.conjuncts(aim.goal);
    const Signals ending =
        task.objective.scores.empty() ? Signals{} : circuit.conjuncts(task.objective.goal);
    std::erase_if(first, [&](Signal part) { return std::ranges::binary_search(ending, part); });
    required.insert(first.begin(), first.end());
    required.insert(ending.begin(), ending.end());

    for (const Signal signal : signalsToOpen())
      open(signal);
    Term sum{.kind = Term::Kind::Sum, .operands = termsFor(first)};
    for (const Signal score : aim.lowerScores)
      sum.operands.push_back(add({Term::Kind::Unmet, {score}}));
    if (Term tokens = tokensFor(first); !tokens.signals.empty())
      sum.operands.push_back(add(std::move(tokens)));
    Term end{.kind = Term::Kind::Sum, .operands = termsFor(ending)};
    add(std::move(sum));
    add(std::move(end));
    return std::move(terms);
  }

private:
  [[nodiscard]] Signals partsOf(Signal signal) const {
    Signals parts = circuit[signal].operands;
    for (Signal &part : parts)
      part = part.negatedIf(signal.isNegated());
    return parts;
  }

  /// The gates nearest to the goal, each after its operands.
  [[nodiscard]] std::set<Signal> signalsToOpen() const {
    std::set<Signal> opened;
    Signals pending(required.begin(), required.end());
    for (std::size_t next = 0, wires = 0; next < pending.size(); ++next) {
      const ground::Gate &gate = circuit[pending[next]];
      const auto weight = std::reduce(gate.weights.begin(), gate.weights.end(), std::int64_t{0});
      if (gate.operands.empty() || gate.kind == GateKind::Loop || weight > highest ||
          wires + gate.operands.size() > wiresSeenThrough || !opened.insert(pending[next]).second)
        continue;
      wires += gate.operands.size();
      std::ranges::copy(partsOf(pending[next]), std::back_inserter(pending));
    }
    return opened;
  }

  std::size_t add(Term term) {
    terms.push_back(std::move(term));
    return terms.size() - 1;
  }

  void open(Signal signal) {
    const ground::Gate &gate = circuit[signal];
    const bool isSum = (gate.kind == GateKind::And) != signal.isNegated();
    Term term{.kind = isSum ? Term::Kind::Sum : Term::Kind::Least,
              .operands = termsFor(partsOf(signal))};
    if (gate.kind == GateKind::AtLeast) {
      term.kind = Term::Kind::Shortfall;
      term.numbers.assign(gate.weights.begin(), gate.weights.end());
      const int total = std::reduce(gate.weights.begin(), gate.weights.end());
      term.base = static_cast<Value>(signal.isNegated() ? total - gate.bound + 1 : gate.bound);
    }
    known[signal] = add(std::move(term));
  }

  std::vector<std::size_t> termsFor(const Signals &signals) {
    std::vector<std::size_t> found;
    for (const Signal signal : signals) {
      if (!known.contains(signal))
        known[signal] = add(leafFor(signal));
      found.push_back(known[signal]);
    }
    return found;
  }

  /// Of the mutex groups that an atom is in, it follows the one that tells the most.
  Term leafFor(Signal signal) {
    Term best{Term::Kind::Unmet, {signal}};
    const auto atom = ground::atomOf(task, signal);
    if (!atom || signal.isNegated())
      return best;
    int farthest = 1;
    for (const std::size_t index : exclusions.groupsOf(*atom)) {
      const ground::MutexGroup &group = task.mutexes[index];
      // Running out of time is one way for a game to end, but no progress.
      if (group.valueCount() < 3 || (!required.contains(signal) && ground::isClock(task, group)))
        continue;
      auto [entry, isNew] = projections.try_emplace(index);
      if (isNew)
        entry->second = ground::project(task, exclusions, {{group}}, valuesToFollow, budget);
      if (!entry->second || !budget.spend(group.atoms.size() * 8))
        continue;
      const auto wanted = std::ranges::find(group.atoms, *atom) - group.atoms.begin();
      const std::vector<int> distances = distancesIn(*entry->second, group, wanted);
      int longest = 0;
      for (const int distance : distances)
        longest = std::max(longest, distance == ground::unreachable ? 0 : distance);
      if (longest <= farthest)
        continue;
      farthest = longest;
      best = {Term::Kind::Distance, ground::signalsOf(group.atoms)};
      for (const int distance : distances)
        best.numbers.push_back(static_cast<Value>(std::min(distance, longest + hopeless)));
      best.base = best.numbers.back();
    }
    return best;
  }

  Term tokensFor(const Signals &conjuncts) {
    std::vector<AtomIndex> goals;
    for (const Signal signal : conjuncts)
      if (const auto atom = ground::atomOf(task, signal);
          atom && !signal.isNegated() && terms[known[signal]].kind == Term::Kind::Unmet)
        goals.push_back(*atom);
    Term term{Term::Kind::Tokens};
    for (const auto [atom, steps] : ground::loneTokenDistances(task, goals, budget)) {
      term.signals.push_back(ground::signalOf(atom));
      term.numbers.push_back(static_cast<Value>(std::min<int>(steps, highest)));
    }
    return term;
  }

  /// For each atom of a group, and then for none.
  static std::vector<int> distancesIn(const ground::Projection &projection,
                                      const ground::MutexGroup &group, std::ptrdiff_t wanted) {
    std::vector<std::uint32_t> goals;
    for (std::uint32_t state = 0; state < projection.states.size(); ++state)
      if (std::int64_t{projection.states[state].front()} == wanted)
        goals.push_back(state);
    const std::vector<int> byState = ground::distancesTo(goals, projection.predecessors);
    std::vector<int> byValue(group.atoms.size() + 1, ground::unreachable);
    for (std::size_t state = 0; state < byState.size(); ++state)
      byValue[projection.states[state].front()] = byState[state];
    return byValue;
  }

  const Task &task;
  const ground::Circuit &circuit;
  ground::Budget &budget;
  ground::Exclusions exclusions;
  /// The conjuncts of the goal.
  std::set<Signal> required;
  std::map<Signal, std::size_t> known;
  std::map<std::size_t, std::optional<ground::Projection>> projections;
  std::vector<Term> terms;
};

GoalCount::GoalCount(const Task &task, const Packing &packing, const Aim &aim,
                     ground::Budget &budget)
    : stateWords(packing.words()), terms(Compiler(task, budget).compile(aim)),
      firstCone(coneOf(terms.size() - 2)), endCone(coneOf(terms.size() - 1)),
      evaluator(task, packing,
                [&] {
                  Signals roots;
                  for (const Term &term : terms)
                    roots.insert(roots.end(), term.signals.begin(), term.signals.end());
                  return roots;
                }()),
      values(terms.size()) {}

std::vector<std::size_t> GoalCount::coneOf(std::size_t root) const {
  std::set<std::size_t, std::greater<>> cone{root};
  // Operands are earlier terms, so the loop has yet to pass them.
  for (const std::size_t index : cone)
    cone.insert_range(terms[index].operands);
  return cone | std::views::reverse | std::ranges::to<std::vector>();
}

GoalCount::Values GoalCount::evaluate(const Term &term, std::size_t word) const {
  // The compiler turns each loop over the lanes into vector instructions.
  Values result;
  result.fill(term.kind == Term::Kind::Least ? highest : term.base);
  for (std::size_t i = 0; i < term.signals.size(); ++i) {
    Word lanes = evaluator.lanes(evaluator.operandOf(term.signals[i]), word);
    if (term.kind == Term::Kind::Unmet)
      for (std::size_t lane = 0; lane < wordBits; lane += 8)
        std::memcpy(&result[lane], zerosOfAByte[(lanes >> lane) % 256].data(), 8 * sizeof(Value));
    else
      for (; lanes != 0; lanes &= lanes - 1) {
        Value &value = result[std::countr_zero(lanes)];
        value = std::min<Value>(term.numbers[i] + (term.kind == Term::Kind::Tokens ? value : 0),
                                highest);
      }
  }
  for (std::size_t i = 0; i < term.operands.size(); ++i) {
    const Values &operand = values[term.operands[i]];
    const auto combine = [&](const auto &with) {
      for (std::size_t lane = 0; lane < wordBits; ++lane)
        result[lane] = with(result[lane], operand[lane]);
    };
    if (term.kind == Term::Kind::Sum)
      combine([](Value a, Value b) { return std::min<Value>(a + b, Value{highest}); });
    else if (term.kind == Term::Kind::Least)
      combine([](Value a, Value b) { return std::min(a, b); });
    else
      combine([weight = term.numbers[i]](Value a, Value b) {
        return std::max<Value>(a - (b == 0 ? weight : 0), 0);
      });
  }
  return result;
}

const GoalCount::Values &GoalCount::evaluate(std::span<const std::size_t> cone, std::size_t word,
                                             std::int64_t &work) {
  for (const std::size_t index : cone) {
    const Term &term = terms[index];
    values[index] = evaluate(term, word);
    work += 10 + (6 * std::ssize(term.operands)) + (3 * std::ssize(term.signals)) +
            (term.signals.size() > 1 ? 2 * wordBits : 0);
  }
  return values[cone.back()];
}

std::span<const Value> GoalCount::estimate(States states, std::int64_t &work) {
  work += evaluator.run(states);
  for (std::size_t word = 0; word < evaluator.laneWords(); ++word) {
    const Values &first = evaluate(firstCone, word, work);
    if (std::ranges::contains(first, 0))
      evaluate(endCone, word, work);
    for (std::size_t lane = 0; lane < wordBits; ++lane)
      estimates[(word * wordBits) + lane] = first[lane] > 0
                                                ? std::min<Value>(first[lane] + mostToEnd, highest)
                                                : std::min(values.back()[lane], mostToEnd);
    work += wordBits;
  }
  return std::span(estimates).first(states.size() / stateWords);
}

} // namespace al2lp::statespace
