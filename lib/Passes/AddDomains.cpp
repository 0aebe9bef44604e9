// Writes inferred domains into an unoptimised program, as the published translation of games does.
// The domain of `legal`'s moves becomes `moveDomain`, and a variable that only recursive literals
// bind gets a bound:
//
//   path(X,Z) :- edge(X,Y), path(Y,Z).      becomes      ..., path(Y,Z), dom_path_2(Z).
//
// A domain holds every term that can stand at its position, so the plans stay the same. Higher
// levels do without: choosing among the legal moves is faster, and grounders need no bounds.

#include "Analysis/DependencyGraph.h"
#include "IR/Builtins.h"
#include "IR/Queries.h"
#include "IR/Walk.h"
#include "Passes/Common/DomainLists.h"
#include "Passes/Pass.h"

namespace al2lp {
namespace {

std::vector<Term> boundOnlyByRecursion(const Rule &rule, const DependencyGraph &graph) {
  if (!rule.head || rule.section == Section::Transition ||
      !graph.isRecursive(rule.head->predicate()))
    return {};
  Rule recursive;
  std::unordered_set<Term> boundOtherwise;
  for (const Literal &literal : rule.body) {
    const Atom *atom = positiveAtom(literal);
    if (atom && graph.shareCycle(rule.head->predicate(), atom->predicate()))
      recursive.body.push_back(literal);
    else if (atom)
      forEachSubterm(atom->term, [&](Term term) { boundOtherwise.insert(term); });
  }
  std::vector<Term> variables = variablesOf(recursive);
  std::erase_if(variables, [&](Term variable) { return boundOtherwise.contains(variable); });
  return variables;
}

} // namespace

bool addDomains(Program &program, PassContext &context) {
  if (context.options.level > 0)
    return false;
  const DependencyGraph graph(program);
  std::vector<std::pair<Rule *, Term>> unbounded;
  for (Rule &rule : program.rules)
    for (const Term variable : boundOnlyByRecursion(rule, graph))
      unbounded.emplace_back(&rule, variable);
  const bool needsMoves = program.policy == ActionPolicy::OnePerRole &&
                          program.stage < Stage::Expanded &&
                          graph.rulesFor({builtin::moveDomain, 1}).empty();
  if (unbounded.empty() && !needsMoves)
    return false;

  const Domains domains(program, Domains::Heads::All);
  NameSupply names(program);
  DomainLists lists(domains, names);
  if (const Position moves = argumentOf(Predicate{builtin::legal, 2}, 1);
      needsMoves && lists.canList(moves))
    lists.listAs(builtin::moveDomain, moves, "Every move that may ever be legal.");
  for (const auto &[rule, variable] : unbounded)
    if (const auto position = domains.tightestPosition(*rule, variable);
        position && lists.canList(*position))
      rule->body.emplace_back(positive(atom(lists.predicateFor(*position), {variable})));
  const std::vector<Rule> added = lists.takeRules();
  program.rules.insert(program.rules.end(), added.begin(), added.end());
  return !added.empty();
}

} // namespace al2lp
