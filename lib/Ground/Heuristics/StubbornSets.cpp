#include "Ground/Heuristics/StubbornSets.h"

#include <algorithm>
#include <ranges>

namespace al2lp::ground {
namespace {

bool commute(const Relation &a, const Relation &b) {
  return std::ranges::all_of(a.arcs, [&](Relation::Arc arc) {
    const std::optional<Value> other = b.after(arc.from);
    return !other || (a.after(*other) && a.after(*other) == b.after(arc.to));
  });
}

} // namespace

StubbornSets::StubbornSets(FactoredTask factored, FactoredCondition ends)
    : task(std::move(factored)), goal(std::move(ends)), relationsOfVariable(task.sizes.size()),
      entries(task.relations.size()), addedIn(task.transitions.size()) {
  for (std::uint32_t place = 0; place < task.relations.size(); ++place)
    relationsOfVariable[task.relations[place].variable].push_back(place);
  for (std::uint32_t transition = 0; transition < task.transitions.size(); ++transition)
    for (const std::uint32_t place : task.transitions[transition].relations)
      entries[place].transitions.push_back(transition);
  for (const auto &product : goal.cases)
    achievers.emplace_back(product.size());
}

std::int64_t StubbornSets::workToStart(const FactoredTask &task) {
  std::vector<std::int64_t> counts(task.sizes.size());
  for (const Relation &relation : task.relations)
    ++counts[relation.variable];
  std::int64_t work = 100 * std::ssize(task.transitions);
  for (const Relation &relation : task.relations)
    work += 3 * counts[relation.variable] * std::ssize(relation.arcs);
  return work;
}

template <class Test>
StubbornSets::Places StubbornSets::relationsOn(VariableIndex variable, const Test &test) {
  Places found;
  for (const std::uint32_t place : relationsOfVariable[variable]) {
    if (test(task.relations[place]))
      found.push_back(place);
    visits += 3 * task.relations[place].arcs.size();
  }
  return found;
}

template <class Test>
StubbornSets::Places StubbornSets::leadingInto(VariableIndex variable, const Test &isInside) {
  return relationsOn(variable, [&](const Relation &relation) {
    return relation.changes && std::ranges::any_of(relation.arcs, [&](Relation::Arc arc) {
             return isInside(arc.to) && !isInside(arc.from);
           });
  });
}

void StubbornSets::add(const Places &relations) {
  for (const std::uint32_t place : relations) {
    if (std::exchange(entries[place].added, round) == round)
      continue;
    for (const std::uint32_t transition : entries[place].transitions)
      if (std::exchange(addedIn[transition], round) != round)
        queue.push_back(transition);
    visits += entries[place].transitions.size();
  }
  visits += relations.size();
}

/// Returns whether each case has a condition that is unmet.
bool StubbornSets::addGoalAchievers(const Valuation &state) {
  for (auto &&[product, ways] : std::views::zip(goal.cases, achievers)) {
    const auto unmet = std::ranges::find_if(product, [&](const FactoredCondition::Among &among) {
      return !std::ranges::binary_search(among.values, state[among.variable]);
    });
    visits += product.size();
    if (unmet == product.end())
      return false;
    std::optional<Places> &way = ways[unmet - product.begin()];
    if (!way)
      way = leadingInto(unmet->variable, [&](Value value) {
        return std::ranges::binary_search(unmet->values, value);
      });
    add(*way);
  }
  return true;
}

bool StubbornSets::close(const FactoredTask::Transition &transition, const Valuation &state) {
  std::optional<std::uint32_t> obstacle;
  for (const std::uint32_t place : transition.relations) {
    visits += 2;
    if (const Relation &relation = task.relations[place]; relation.after(state[relation.variable]))
      continue;
    if (entries[place].enabled == round)
      return false;
    obstacle = obstacle.value_or(place);
  }
  if (obstacle) {
    const Relation &relation = task.relations[*obstacle];
    Entry &entry = entries[*obstacle];
    if (!entry.enablers)
      entry.enablers = leadingInto(relation.variable,
                                   [&](Value value) { return relation.after(value).has_value(); });
    entry.enabled = round;
    add(*entry.enablers);
    return false;
  }
  for (const std::uint32_t place : transition.relations) {
    const Relation &relation = task.relations[place];
    Entry &entry = entries[place];
    if (!entry.rivals)
      entry.rivals = relationsOn(relation.variable,
                                 [&](const Relation &other) { return !commute(relation, other); });
    if (std::exchange(entry.rivalled, round) != round)
      add(*entry.rivals);
  }
  return true;
}

void StubbornSets::forEachKept(const Valuation &state,
                               const std::function<void(std::uint32_t)> &keep, std::int64_t &work) {
  ++round;
  queue.clear();
  visits = 0;
  if (!addGoalAchievers(state)) {
    for (const FactoredTask::Transition &transition : task.transitions)
      keep(transition.op);
    visits += task.transitions.size();
    queue.clear();
  }
  while (!queue.empty()) {
    const FactoredTask::Transition &transition = task.transitions[queue.back()];
    queue.pop_back();
    if (close(transition, state))
      keep(transition.op);
  }
  work += 2 * static_cast<std::int64_t>(visits);
}

} // namespace al2lp::ground
