// Makes static what cannot change: a fluent that is only carried over from a fixed first state, and
// whatever depends on nothing else that is timed.
//
//   #initial. wall(1).  #transition. wall'(X) :- wall(X).      become      #static. wall(1).
//
// Such a predicate has the same atoms in every state, and no choice in them.

#include "Analysis/DependencyGraph.h"
#include "Analysis/Interface.h"
#include "IR/Queries.h"
#include "IR/Walk.h"
#include "Passes/Pass.h"

#include <algorithm>

namespace al2lp {
namespace {

/// `p'(X,Y) :- p(X,Y).`
bool carriesAllOver(const Rule &rule) {
  const auto arguments = rule.head->arguments();
  return rule.head->primed && !rule.choice &&
         rule.body == std::vector<Literal>{positive(Atom{rule.head->term})} &&
         std::ranges::all_of(arguments, &Term::isVariable) &&
         variablesOf(rule.head->term).size() == arguments.size();
}

/// Whether its rules give the same atoms in each state, if what they read does not change.
bool isSteady(Predicate predicate, const Program &program, const DependencyGraph &graph) {
  bool carriedOver = false;
  bool initial = false;
  for (const std::size_t index : graph.rulesFor(predicate)) {
    const Rule &rule = program.rules[index];
    if (rule.choice || rule.section == Section::Goal || mentionsNow(rule) ||
        (rule.section == Section::Transition && !carriesAllOver(rule)))
      return false;
    carriedOver = carriedOver || rule.section == Section::Transition;
    initial = initial || rule.section == Section::Initial;
  }
  return (carriedOver || !initial) && !graph.isUnstratified(predicate);
}

} // namespace

bool freezeFluents(Program &program, PassContext & /*context*/) {
  if (program.stage != Stage::Expanded)
    return false;
  PredicateSet frozen = timedPredicates(program);
  const DependencyGraph graph(program);
  const Interface interface(program);

  std::vector<Predicate> changing;
  for (const Predicate predicate : graph.predicates())
    if (frozen.contains(predicate) &&
        (interface.contains(predicate) || !isSteady(predicate, program, graph)))
      changing.push_back(predicate);
  for (const Predicate predicate : graph.dependingOn(changing, DependencyGraph::Span::AllStates))
    frozen.erase(predicate);
  std::erase_if(frozen, [&](Predicate predicate) { return graph.rulesFor(predicate).empty(); });
  if (frozen.empty())
    return false;

  const auto isFrozen = [&](const Rule &rule) {
    return rule.head && frozen.contains(rule.head->predicate());
  };
  std::erase_if(program.rules, [&](const Rule &rule) {
    return isFrozen(rule) && rule.section == Section::Transition;
  });
  for (Rule &rule : program.rules) {
    if (isFrozen(rule))
      rule.section = Section::Static;
    rewriteAtoms(
        rule, [&](Atom &atom) { atom.primed = atom.primed && !frozen.contains(atom.predicate()); });
  }
  std::erase_if(program.timed, [&](Predicate predicate) {
    return frozen.contains(predicate) || graph.rulesFor(predicate).empty();
  });
  return true;
}

} // namespace al2lp
