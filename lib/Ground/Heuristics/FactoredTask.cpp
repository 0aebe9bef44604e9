// An operator is split by a decision tree over the variables, which ends where each condition and
// each effect reads one variable only.

#include "Ground/Heuristics/FactoredTask.h"

#include "Ground/Heuristics/Cofactor.h"
#include "Ground/Heuristics/PartialState.h"

#include <algorithm>
#include <array>
#include <map>
#include <ranges>
#include <set>

namespace al2lp::ground {
namespace {

/// Each pattern database looks at every transition that changes its variables.
constexpr std::int64_t mostTransitions = 500'000;
constexpr std::int64_t casesOfAnOperator = 4'000;
constexpr std::size_t casesOfACondition = 256;
/// The work of a case or a relation besides its wires, which is mostly allocation.
constexpr std::size_t overhead = 100;

/// How far a split goes. Each is tried if the one before gives too many cases.
struct Ambition {
  /// Whether it goes on until conditions and costs are decided, and not only effects.
  bool isExact;
  std::size_t depth;
};
constexpr std::size_t anyDepth = 1'000;
constexpr std::array<Ambition, 5> ambitions{
    {{true, anyDepth}, {false, anyDepth}, {false, 2}, {false, 1}, {false, 0}}};

/// What is left of an operator under the assumptions so far.
struct Case {
  /// The values of the effects, the conditions of the charges, and then the conjuncts of the
  /// precondition that the assumptions do not yet imply.
  Signals roots;
  /// The atom of each effect, in the order of their variables.
  std::vector<AtomIndex> atoms;
  std::vector<std::int64_t> amounts;
  std::int64_t cost = 0;
  std::optional<Cofactor> cofactor = {};
  std::vector<GateId> cone = {};

  [[nodiscard]] std::span<const Signal> conditions() const {
    return std::span(roots).subspan(atoms.size() + amounts.size());
  }
};

struct Leaf {
  std::vector<Relation> relations;
  std::int64_t cost;
  bool isExact;
};

class Splitter {
public:
  Splitter(const Task &task, Budget &budget) : task(task), budget(budget), state(task) {}

  [[nodiscard]] const std::vector<Fact> &facts() const { return state.facts(); }

  /// Each attempt may take `work`, and give `mostCases`.
  std::vector<Leaf> split(const Operator &op, std::int64_t work, std::size_t mostCases) {
    const Case whole = caseOf(op);
    caseLimit = mostCases;
    for (std::size_t i = 0;; ++i) {
      ambition = ambitions[i];
      // The operators of a task tend to be alike.
      if (ambition.depth > 0 && failures[i] > 1)
        continue;
      leaves.clear();
      floor = budget.remaining() - work;
      const bool fits = explore(whole, 0);
      state.takeBackTo(0);
      failures[i] = fits ? 0 : failures[i] + 1;
      if (fits)
        return std::move(leaves);
    }
  }

  /// Lets an ambition that has been given up be tried again.
  void forgive() {
    for (int &count : failures)
      count = std::min(count, 1);
  }

private:
  [[nodiscard]] VariableIndex variableOf(AtomIndex atom) const { return facts()[atom].variable; }

  Case caseOf(const Operator &op) {
    std::vector<Effect> effects = op.effects;
    std::ranges::sort(effects, {}, [&](const Effect &effect) { return facts()[effect.atom]; });
    Case whole{{}, {}, {}, op.cost.fixed};
    for (const auto &[atom, value] : effects) {
      whole.atoms.push_back(atom);
      whole.roots.push_back(value);
    }
    for (const auto &[condition, amount] : op.cost.charges) {
      whole.amounts.push_back(amount);
      whole.roots.push_back(condition);
    }
    whole.roots.push_back(op.precondition);
    whole.cofactor.emplace(task, facts(), whole.roots, copies);
    whole.cone = whole.cofactor->cone(whole.roots);
    budget.spend(overhead + (4 * whole.cofactor->wires()));
    return whole;
  }

  Case restricted(const Case &outer) {
    Signals roots = outer.roots;
    Case inner{{}, {}, {}, outer.cost};
    const Cofactor &cofactor = inner.cofactor.emplace(
        *outer.cofactor, outer.cone, roots, [&](AtomIndex atom) { return state.valueOf(atom); },
        copies);
    auto root = roots.begin();
    for (const AtomIndex atom : outer.atoms) {
      const Signal value = *root++;
      const bool isItself = !value.isNegated() && cofactor[value].kind == Cofactor::Kind::Atom &&
                            cofactor[value].atom == atom;
      if (value.isConstant() ? state.valueOf(atom) == (value == always) : isItself)
        continue;
      inner.atoms.push_back(atom);
      inner.roots.push_back(value);
    }
    for (const std::int64_t amount : outer.amounts)
      if (const Signal condition = *root++; condition.isConstant()) {
        inner.cost += condition == always ? amount : 0;
      } else {
        inner.amounts.push_back(amount);
        inner.roots.push_back(condition);
      }
    std::ranges::copy(cofactor.conjuncts({root, roots.end()}), std::back_inserter(inner.roots));
    inner.cone = cofactor.cone(inner.roots);
    budget.spend(overhead + outer.roots.size() + (3 * outer.cone.size()) + (3 * cofactor.wires()));
    return inner;
  }

  /// Evaluates some roots for the values of one variable, a lane for each, and tells `visit` which
  /// values those were.
  template <class Visit>
  void forValues(Case &current, std::span<const Signal> roots, VariableIndex variable,
                 const Visit &visit) {
    const std::vector<GateId> cone = current.cofactor->cone(roots);
    const std::vector<Value> all = state.valuesOf(variable);
    for (std::size_t first = 0; first < all.size(); first += laneCount) {
      const auto values = std::span(all).subspan(first, std::min(laneCount, all.size() - first));
      current.cofactor->evaluate(cone, [&](AtomIndex atom) {
        if (variableOf(atom) != variable)
          return Truth();
        const auto found = std::ranges::lower_bound(values, facts()[atom].value);
        const bool isThere = found != values.end() && *found == facts()[atom].value;
        return Truth::exactly(isThere ? lane(found - values.begin()) : 0);
      });
      budget.spend((4 * cone.size()) + roots.size() + (2 * values.size()));
      visit(values);
    }
    budget.spend(overhead / 2);
  }

  /// Makes a condition on one variable an assumption. Returns whether it can hold.
  bool absorb(Case &current, Signal condition) {
    const Cofactor::Node &node = (*current.cofactor)[condition];
    if (node.kind == Cofactor::Kind::Atom) {
      if (state.valueOf(node.atom) == condition.isNegated())
        return false;
      if (condition.isNegated())
        state.ruleOut(facts()[node.atom]);
      else
        state.assume(facts()[node.atom]);
      return true;
    }
    std::vector<Value> kept;
    forValues(current, {&condition, 1}, node.scope, [&](std::span<const Value> values) {
      for (std::size_t i = 0; i < values.size(); ++i)
        if ((current.cofactor->valueOf(condition).possibly & lane(i)) != 0)
          kept.push_back(values[i]);
        else
          state.ruleOut({node.scope, values[i]});
    });
    if (kept.size() == 1)
      state.assume({node.scope, kept.front()});
    return !kept.empty();
  }

  /// The case under the assumptions, with all conditions on one variable added to those.
  std::optional<Case> settled(const Case &outer) {
    for (Case current = restricted(outer);; current = restricted(current)) {
      const std::size_t before = state.assumptions();
      std::size_t kept = current.roots.size() - current.conditions().size();
      for (const Signal condition : current.conditions()) {
        const bool isLocal = (*current.cofactor)[condition].scope != Cofactor::several;
        if (condition == never || (isLocal && !absorb(current, condition)))
          return std::nullopt;
        if (!isLocal)
          current.roots[kept++] = condition;
      }
      current.roots.resize(kept);
      if (state.assumptions() == before || std::ranges::all_of(current.roots, &Signal::isConstant))
        return current;
    }
  }

  [[nodiscard]] bool isLocalEffect(const Case &current, std::size_t effect) const {
    const Signal value = current.roots[effect];
    return value.isConstant() ||
           (*current.cofactor)[value].scope == variableOf(current.atoms[effect]);
  }

  /// The atoms that are still read of the variable to split on. That is the one on which most
  /// variables depend and, among those, the one with most influence.
  std::vector<Fact> factsToSplitOn(const Case &current) {
    const Cofactor &cofactor = *current.cofactor;
    Signals open;
    std::vector<Lanes> readers(cofactor.size());
    std::size_t reader = 0;
    for (std::size_t i = 0; i < current.roots.size(); ++i) {
      const bool isEffect = i < current.atoms.size();
      reader += i > 0 && i <= current.atoms.size() &&
                (!isEffect || variableOf(current.atoms[i]) != variableOf(current.atoms[i - 1]));
      if (isEffect ? !isLocalEffect(current, i) : ambition.isExact) {
        open.push_back(current.roots[i]);
        readers[current.roots[i].gate()] |= lane(reader % laneCount);
      }
    }
    if (open.empty())
      return {};
    const std::vector<GateId> cone = cofactor.cone(open);
    const auto chanceOf = [&](AtomIndex atom) {
      return 1 / static_cast<double>(task.variables[variableOf(atom)].valueCount());
    };
    const std::vector<double> influences = cofactor.influences(cone, open, chanceOf);
    struct Candidate {
      Lanes readers = 0;
      double influence = 0;
      std::vector<Fact> facts;
    };
    std::map<VariableIndex, Candidate> candidates;
    for (const auto id : std::views::reverse(cone)) {
      const Cofactor::Node &node = cofactor[id];
      for (const Cofactor::Operand &operand : cofactor.operandsOf(node))
        readers[operand.signal.gate()] |= readers[id];
      if (node.kind == Cofactor::Kind::Atom) {
        Candidate &candidate = candidates[node.scope];
        candidate.readers |= readers[id];
        candidate.influence += influences[id] * chanceOf(node.atom);
        candidate.facts.push_back(facts()[node.atom]);
      }
    }
    budget.spend(overhead + (10 * cone.size()));
    const auto best = std::ranges::max_element(candidates, {}, [](const auto &entry) {
      return std::pair(std::popcount(entry.second.readers), entry.second.influence);
    });
    return best == candidates.end() ? std::vector<Fact>() : std::move(best->second.facts);
  }

  /// The relation of a variable, given the places of its effects.
  Relation relationOf(Case &current, VariableIndex variable, std::size_t first, std::size_t end) {
    const auto effects = std::span(current.roots).subspan(first, end - first);
    const auto targetOf = [&](std::size_t i) { return facts()[current.atoms[first + i]].value; };
    const bool mayBeEmpty = !task.variables[variable].exactlyOne;
    Relation relation{variable, {}};
    forValues(current, effects, variable, [&](std::span<const Value> values) {
      const auto addArcs = [&](Lanes lanes, Value to) {
        forEachLane(lanes, [&](std::size_t bit) { relation.arcs.push_back({values[bit], to}); });
      };
      // A variable has one value afterwards, so an atom that surely holds excludes the others.
      Lanes open = firstLanes(values.size());
      for (std::size_t i = 0; i < effects.size(); ++i) {
        const Lanes sure = open & current.cofactor->valueOf(effects[i]).surely;
        addArcs(sure, targetOf(i));
        open &= ~sure;
      }
      std::size_t effect = 0;
      forEachLane(open, [&](std::size_t bit) {
        while (effect < effects.size() && targetOf(effect) < values[bit])
          ++effect;
        const bool isWritten = effect < effects.size() && targetOf(effect) == values[bit];
        if (!isWritten && (!mayBeEmpty || values[bit] != 0)) {
          addArcs(lane(bit), values[bit]);
          open &= ~lane(bit);
        }
      });
      for (std::size_t i = 0; i < effects.size(); ++i)
        addArcs(open & current.cofactor->valueOf(effects[i]).possibly, targetOf(i));
      addArcs(mayBeEmpty ? open : 0, 0);
    });
    std::ranges::sort(relation.arcs);
    relation.changes =
        std::ranges::any_of(relation.arcs, [](Relation::Arc arc) { return arc.from != arc.to; });
    return relation;
  }

  /// There is none if some variable has no value left.
  std::optional<Leaf> leafOf(Case &current) {
    Leaf leaf{{}, current.cost, current.roots.size() == current.atoms.size()};
    for (const std::int64_t amount : current.amounts)
      leaf.cost += std::min<std::int64_t>(amount, 0);
    const std::vector<VariableIndex> assumed = state.assumedVariables();
    std::set<VariableIndex> variables(assumed.begin(), assumed.end());
    for (const AtomIndex atom : current.atoms)
      variables.insert(variableOf(atom));
    std::size_t end = 0;
    for (const VariableIndex variable : variables) {
      const std::size_t first = end;
      for (; end < current.atoms.size() && variableOf(current.atoms[end]) == variable; ++end)
        leaf.isExact = leaf.isExact && isLocalEffect(current, end);
      Relation relation = relationOf(current, variable, first, end);
      if (relation.arcs.empty())
        return std::nullopt;
      if (relation.changes || std::ranges::binary_search(assumed, variable))
        leaf.relations.push_back(std::move(relation));
    }
    return leaf;
  }

  /// Where several variables each move from one value only, and those values exclude each other,
  /// one of them. With a transition for each, a cost partition can charge the one that moves.
  [[nodiscard]] std::vector<Fact> rivalMover(const Leaf &leaf) const {
    std::set<std::size_t> groups;
    const auto moves = [](Relation::Arc arc) { return arc.from != arc.to; };
    for (const Relation &relation : leaf.relations) {
      if (relation.arcs.size() == 1 || std::ranges::count_if(relation.arcs, moves) != 1)
        continue;
      const Fact source{relation.variable, std::ranges::find_if(relation.arcs, moves)->from};
      if (const auto atom = state.atomFor(source); atom && !state.valueOf(*atom))
        for (const std::size_t group : state.groupsOf(*atom))
          if (!groups.insert(group).second)
            return {source};
    }
    return {};
  }

  /// Adds the leaves of a case. Returns whether they were within the limits.
  bool explore(const Case &outer, std::size_t depth) {
    std::optional<Case> current = settled(outer);
    if (!current)
      return true;
    const bool maySplit = depth < ambition.depth;
    std::vector<Fact> branches = maySplit ? factsToSplitOn(*current) : std::vector<Fact>();
    if (branches.empty()) {
      std::optional<Leaf> leaf = leafOf(*current);
      if (leaf && maySplit)
        branches = rivalMover(*leaf);
      if (leaf && branches.empty())
        leaves.push_back(std::move(*leaf));
      if (branches.empty())
        return true;
    }

    std::ranges::sort(branches);
    const std::size_t before = state.assumptions();
    const auto isWithinLimits = [&] {
      return leaves.size() < caseLimit && budget.remaining() > floor;
    };
    for (const Fact fact : branches) {
      state.assume(fact);
      if (!isWithinLimits() || !explore(*current, depth + 1))
        return false;
      state.takeBackTo(before);
    }
    for (const Fact fact : branches)
      state.ruleOut(fact);
    return state.valuesOf(branches.front().variable).empty() ||
           (isWithinLimits() && explore(*current, depth + 1));
  }

  const Task &task;
  Budget &budget;
  PartialState state;
  Signals copies;
  /// How often each ambition has failed since it last succeeded.
  std::array<int, ambitions.size()> failures{};

  Ambition ambition{};
  std::size_t caseLimit = 0;
  /// The attempt ends when no more than this is left of the budget.
  std::int64_t floor = 0;
  std::vector<Leaf> leaves;
};

/// Gives equal relations one place.
class RelationTable {
public:
  explicit RelationTable(std::vector<Relation> &relations) : relations(relations) {}

  std::uint32_t placeOf(Relation relation) {
    std::size_t hash = relation.variable;
    for (const auto [from, to] : relation.arcs)
      hash = (hash * 0x9E3779B97F4A7C15U) + (std::size_t{from} << 20U) + to;
    for (auto [entry, end] = byHash.equal_range(hash); entry != end; ++entry)
      if (const Relation &known = relations[entry->second];
          known.variable == relation.variable && known.arcs == relation.arcs)
        return entry->second;
    relations.push_back(std::move(relation));
    return byHash.emplace(hash, relations.size() - 1)->second;
  }

private:
  std::vector<Relation> &relations;
  std::unordered_multimap<std::size_t, std::uint32_t> byHash;
};

} // namespace

FactoredTask splitOperators(const Task &task, Budget &budget) {
  Splitter splitter(task, budget);
  FactoredTask result;
  result.facts = splitter.facts();
  for (const MutexGroup &variable : task.variables)
    result.sizes.push_back(static_cast<Value>(variable.valueCount()));
  result.initial.resize(task.variables.size());
  for (AtomIndex atom = 0; atom < task.atoms.size(); ++atom)
    if (task.atoms[atom].startsTrue())
      result.initial[result.facts[atom].variable] = result.facts[atom].value;

  RelationTable table(result.relations);
  for (std::uint32_t op = 0; op < task.operators.size(); ++op) {
    // Some operators need far more than their share, since most need far less.
    const auto shares = std::max<std::int64_t>(2, std::ssize(task.operators) - op) / 2;
    const std::int64_t room = mostTransitions - std::ssize(result.transitions);
    const auto cases = std::clamp<std::int64_t>(room / shares, 2, casesOfAnOperator);
    if (op >= 8 && std::has_single_bit(op))
      splitter.forgive();
    for (Leaf &leaf :
         splitter.split(task.operators[op], budget.remaining() / (shares + 1), cases)) {
      FactoredTask::Transition transition{op, leaf.cost, {}};
      for (Relation &relation : leaf.relations)
        transition.relations.push_back(table.placeOf(std::move(relation)));
      result.transitions.push_back(std::move(transition));
      result.isExact = result.isExact && leaf.isExact;
    }
  }
  return result;
}

FactoredCondition splitCondition(const Task &task, Signal condition, Budget &budget) {
  FactoredCondition result;
  for (const Leaf &leaf :
       Splitter(task, budget).split({{}, condition}, budget.remaining() / 2, casesOfACondition)) {
    auto &product = result.cases.emplace_back();
    for (const Relation &relation : leaf.relations) {
      product.push_back({relation.variable, {}});
      for (const Relation::Arc arc : relation.arcs)
        product.back().values.push_back(arc.from);
    }
    result.isExact = result.isExact && leaf.isExact;
  }
  return result;
}

} // namespace al2lp::ground
