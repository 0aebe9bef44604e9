// Removes the arguments whose values no rule uses:
//
//   owns(P,X) :- bought(P,X).  rich(P) :- owns(P,X).      become
//   owns(P) :- bought(P,X).    rich(P) :- owns(P).
//
// Every reader asks only whether some value exists, and the shorter atom says just that.

#include "Analysis/DependencyGraph.h"
#include "Analysis/Interface.h"
#include "IR/Queries.h"
#include "IR/Walk.h"
#include "Passes/Common/Reshaper.h"
#include "Passes/Pass.h"

namespace al2lp {
namespace {

/// A graph over arguments, where an edge says that if one is used then so is the other.
class Uses {
public:
  explicit Uses(const Program &program) {
    const DependencyGraph graph(program);
    const Interface interface(program);

    for (const Predicate predicate : graph.predicates()) {
      firstArgument[predicate] = edges.size();
      edges.resize(edges.size() + predicate.arity);
      if (interface.contains(predicate) || graph.isUnstratified(predicate))
        useAll(predicate);
    }
    for (const Rule &rule : program.rules)
      if (!rule.isFact() || !rule.head->term.isValue())
        addRule(rule);
    used = reachableFrom(edges, roots);
  }

  [[nodiscard]] std::vector<Term> usedArguments(const Atom &atom) const {
    std::vector<Term> arguments;
    for (std::size_t index = 0; index < atom.arguments().size(); ++index)
      if (used[nodeOf(atom, index)])
        arguments.push_back(atom.arguments()[index]);
    return arguments;
  }

private:
  [[nodiscard]] std::size_t nodeOf(const Atom &atom, std::size_t index) const {
    return firstArgument.at(atom.predicate()) + index;
  }

  void useAll(Predicate predicate) {
    for (std::size_t index = 0; index < predicate.arity; ++index)
      roots.push_back(firstArgument.at(predicate) + index);
  }

  void addRule(const Rule &rule) {
    const auto useAtom = [&](const Atom &atom) { useAll(atom.predicate()); };
    std::unordered_map<Term, std::size_t> counts;
    const auto count = [&](Term outer) { forEachSubterm(outer, [&](Term t) { ++counts[t]; }); };
    for (const Literal &literal : rule.body)
      forEachTerm(literal, count);
    if (rule.choice)
      forEachAtom(Rule{.head = rule.head, .choice = rule.choice}, [&](const Atom &atom) {
        useAtom(atom);
        count(atom.term);
      });

    for (const Literal &literal : rule.body) {
      const Atom *read = positiveAtom(literal);
      if (read == nullptr)
        forEachAtom(literal, useAtom);
      for (std::size_t index = 0; read != nullptr && index < read->arguments().size(); ++index) {
        const Term argument = read->arguments()[index];
        if (!argument.isVariable() || counts[argument] > 1)
          roots.push_back(nodeOf(*read, index));
        else if (rule.head)
          linkFromHead(*rule.head, argument, nodeOf(*read, index));
      }
    }
    // An empty interval derives nothing, so a computed argument cannot just be left out.
    for (std::size_t index = 0; rule.head && index < rule.head->arguments().size(); ++index)
      if (hasInterval(rule.head->arguments()[index]))
        roots.push_back(nodeOf(*rule.head, index));
  }

  void linkFromHead(const Atom &head, Term variable, std::size_t source) {
    for (std::size_t index = 0; index < head.arguments().size(); ++index)
      if (occursIn(variable, head.arguments()[index]))
        edges[nodeOf(head, index)].push_back(source);
  }

  std::unordered_map<Predicate, std::size_t> firstArgument;
  Graph edges;
  std::vector<std::size_t> roots;
  std::vector<bool> used;
};

} // namespace

bool dropArguments(Program &program, PassContext & /*context*/) {
  if (program.stage != Stage::Expanded)
    return false;
  const Uses uses(program);
  Reshaper reshaper(program);
  for (Rule &rule : program.rules)
    rewriteAtoms(rule, [&](Atom &atom) {
      if (const auto kept = uses.usedArguments(atom); kept.size() < atom.arguments().size())
        atom = reshaper.shorten(atom, kept);
    });
  return reshaper.hasChanged();
}

} // namespace al2lp
