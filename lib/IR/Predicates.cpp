#include "IR/Predicates.h"

#include "IR/Builtins.h"
#include "IR/Walk.h"

#include <algorithm>

namespace al2lp {

PredicateSet closureOf(std::vector<Predicate> starts, const PredicateLinks &links) {
  PredicateSet reached;
  while (!starts.empty()) {
    const Predicate predicate = starts.back();
    starts.pop_back();
    if (const auto found = links.find(predicate);
        reached.insert(predicate).second && found != links.end())
      starts.insert(starts.end(), found->second.begin(), found->second.end());
  }
  return reached;
}

PredicateSet headsWhere(const Program &program, const std::function<bool(const Rule &)> &counts) {
  PredicateSet heads;
  for (const Rule &rule : program.rules)
    if (rule.head && counts(rule))
      heads.insert(rule.head->predicate());
  return heads;
}

PredicateSet headsIn(const Program &program, std::initializer_list<Section> sections) {
  return headsWhere(
      program, [&](const Rule &rule) { return std::ranges::count(sections, rule.section) > 0; });
}

PredicateSet timedPredicates(const Program &program) {
  std::vector<Predicate> pending = program.timed;
  pending.push_back({builtin::does, 2});
  pending.push_back({builtin::acting, 0});
  for (const Function &function : program.functions)
    if (function.kind != FunctionKind::Static)
      pending.push_back(function.predicate());

  PredicateLinks readers;
  for (const Rule &rule : program.rules) {
    if (!rule.head)
      continue;
    const Predicate head = rule.head->predicate();
    if (rule.section != Section::Static)
      pending.push_back(head);
    else if (!rule.isFact())
      forEachReadAtom(rule, [&](const Atom &read) { readers[read.predicate()].push_back(head); });
  }

  return closureOf(std::move(pending), readers);
}

PredicateSet transitionPredicates(const Program &program) {
  return headsWhere(program, [](const Rule &rule) {
    return rule.section == Section::Transition && !rule.head->primed;
  });
}

PredicateSet inheritedPredicates(const Program &program) {
  PredicateSet inherited = headsWhere(program, [](const Rule &rule) {
    return rule.section == Section::Initial || rule.head->primed;
  });
  for (const Function &function : program.functions)
    if (function.kind == FunctionKind::Fluent)
      inherited.insert(function.predicate());
  return inherited;
}

PredicateSet settledPredicates(const Program &program) {
  const PredicateSet inherited = inheritedPredicates(program);
  std::vector<Predicate> touched(inherited.begin(), inherited.end());
  PredicateLinks sources;
  for (const Rule &rule : program.rules)
    forEachReadAtom(rule, [&](const Atom &read) {
      if (read.primed || rule.section == Section::Initial)
        touched.push_back(read.predicate());
      else if (rule.head && rule.section == Section::Always)
        sources[rule.head->predicate()].push_back(read.predicate());
    });
  PredicateSet settled = closureOf(std::move(touched), sources);
  const PredicateSet timed = timedPredicates(program);
  std::erase_if(settled, [&](Predicate predicate) { return !timed.contains(predicate); });
  return settled;
}

std::set<Predicate> inOrder(const PredicateSet &predicates) {
  return {predicates.begin(), predicates.end()};
}

bool readsAny(const Rule &rule, const PredicateSet &predicates) {
  bool found = false;
  forEachReadAtom(
      rule, [&](const Atom &read) { found = found || predicates.contains(read.predicate()); });
  return found;
}

} // namespace al2lp
