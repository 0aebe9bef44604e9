#include "Analysis/DependencyGraph.h"

#include "IR/Queries.h"
#include "IR/Walk.h"

namespace al2lp {

DependencyGraph::DependencyGraph(const Program &program) {
  const PredicateSet betweenStates = transitionPredicates(program);
  for (std::size_t index = 0; index < program.rules.size(); ++index)
    addRule(program.rules[index], index, betweenStates);

  cycles = Cycles(edges(Span::OneState));
  unstratifiedComponents.resize(cycles.members.size());
  for (std::size_t node = 0; node < nodes.size(); ++node)
    for (const Dependency &dependency : nodes[node].dependencies)
      if (dependency.negative && !dependency.earlier && shareCycle(names[node], dependency.on))
        unstratifiedComponents[cycles.componentOf[node]] = true;
}

std::size_t DependencyGraph::add(Predicate predicate) {
  const auto [entry, isNew] = indices.try_emplace(predicate, names.size());
  if (isNew) {
    names.push_back(predicate);
    nodes.emplace_back();
  }
  return entry->second;
}

void DependencyGraph::addRule(const Rule &rule, std::size_t index,
                              const PredicateSet &betweenStates) {
  forEachAtom(rule, [&](const Atom &atom) { add(atom.predicate()); });
  if (!rule.head)
    return;
  Node &node = nodes[add(rule.head->predicate())];
  node.rules.push_back(index);
  const auto depend = [&](const Atom &atom, bool negative) {
    const bool earlier = rule.section == Section::Transition && !atom.primed &&
                         !betweenStates.contains(atom.predicate());
    node.dependencies.push_back({atom.predicate(), negative, earlier, index});
  };
  for (const Literal &literal : rule.body) {
    forEachAtom(literal, [&](const Atom &atom) { depend(atom, positiveAtom(literal) == nullptr); });
  }
  if (rule.choice)
    for (const Atom &condition : rule.choice->conditions)
      depend(condition, false);
}

std::span<const std::size_t> DependencyGraph::rulesFor(Predicate predicate) const {
  const auto entry = indices.find(predicate);
  if (entry == indices.end())
    return {};
  return nodes[entry->second].rules;
}

std::span<const DependencyGraph::Dependency>
DependencyGraph::dependenciesOf(Predicate predicate) const {
  const auto entry = indices.find(predicate);
  if (entry == indices.end())
    return {};
  return nodes[entry->second].dependencies;
}

Graph DependencyGraph::edges(Span span) const {
  Graph graph(nodes.size());
  for (std::size_t node = 0; node < nodes.size(); ++node)
    for (const Dependency &dependency : nodes[node].dependencies)
      if (span == Span::AllStates || !dependency.earlier)
        graph[node].push_back(indices.at(dependency.on));
  return graph;
}

PredicateSet DependencyGraph::dependingOn(std::span<const Predicate> roots, Span span) const {
  std::vector<std::size_t> starts;
  for (const Predicate root : roots)
    if (const auto entry = indices.find(root); entry != indices.end())
      starts.push_back(entry->second);
  const std::vector<bool> reached = reachableFrom(reversed(edges(span)), std::move(starts));
  PredicateSet result(roots.begin(), roots.end());
  for (std::size_t node = 0; node < nodes.size(); ++node)
    if (reached[node])
      result.insert(names[node]);
  return result;
}

std::vector<std::vector<Predicate>> DependencyGraph::components() const {
  std::vector<std::vector<Predicate>> result;
  for (const auto &members : cycles.members) {
    auto &component = result.emplace_back();
    for (const std::size_t node : members)
      component.push_back(names[node]);
  }
  return result;
}

bool DependencyGraph::shareCycle(Predicate first, Predicate second) const {
  const auto one = indices.find(first);
  const auto other = indices.find(second);
  return one != indices.end() && other != indices.end() && cycles.onCycle[one->second] &&
         cycles.componentOf[one->second] == cycles.componentOf[other->second];
}

bool DependencyGraph::isUnstratified(Predicate predicate) const {
  const auto entry = indices.find(predicate);
  return entry != indices.end() && unstratifiedComponents[cycles.componentOf[entry->second]];
}

} // namespace al2lp
