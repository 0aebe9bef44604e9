#include "IR/Decided.h"

#include "IR/Builtins.h"
#include "IR/Predicates.h"
#include "IR/Queries.h"
#include "IR/Walk.h"
#include "Support/Graph.h"

namespace al2lp {
namespace {

std::vector<Predicate> chosenPredicates(const Program &program) {
  std::vector<Predicate> chosen;
  if (program.stage < Stage::Expanded)
    chosen = {{builtin::does, 2}, {builtin::acting, 0}};
  for (const Function &function : program.functions)
    if (function.kind != FunctionKind::Static)
      chosen.push_back(function.predicate());
  for (const Rule &rule : program.rules)
    if (rule.choice && rule.head)
      chosen.push_back(rule.head->predicate());
  return chosen;
}

} // namespace

Decided::Decided(const Program &program) {
  Graph readers;
  const auto nodeOf = [&](Predicate predicate) {
    const auto [entry, added] = nodes.try_emplace(predicate, readers.size());
    if (added)
      readers.emplace_back();
    return entry->second;
  };
  std::vector<std::pair<std::size_t, std::size_t>> negativeEdges;
  // A default holds unless a rule gives a value, so it negates whatever those rules read.
  PredicateSet defaulted;
  for (const Function &function : program.functions)
    if (function.defaultValue)
      defaulted.insert(function.predicate());
  for (const Rule &rule : program.rules) {
    if (!rule.head || rule.body.empty())
      continue;
    const std::size_t head = nodeOf(rule.head->predicate());
    for (const Literal &literal : rule.body)
      forEachAtom(literal, [&](const Atom &atom) {
        const std::size_t read = nodeOf(atom.predicate());
        readers[read].push_back(head);
        if (positiveAtom(literal) == nullptr || defaulted.contains(rule.head->predicate()))
          negativeEdges.emplace_back(read, head);
      });
  }

  std::vector<std::size_t> pending;
  for (const Predicate predicate : chosenPredicates(program))
    pending.push_back(nodeOf(predicate));
  components = componentsOf(readers);
  for (const auto &[read, head] : negativeEdges)
    if (components[read] == components[head])
      pending.push_back(head);

  open = reachableFrom(readers, std::move(pending));
}

bool Decided::contains(Predicate predicate) const {
  const auto node = nodes.find(predicate);
  return node == nodes.end() || !open[node->second];
}

bool Decided::areMutuallyRecursive(Predicate first, Predicate second) const {
  const auto one = nodes.find(first);
  const auto other = nodes.find(second);
  return one != nodes.end() && other != nodes.end() &&
         components[one->second] == components[other->second];
}

} // namespace al2lp
