#include "Gdl/Restrictions.h"

#include "IR/Substitution.h"
#include "IR/Walk.h"
#include "Support/Catalogue/Gdl.h"

namespace al2lp::gdl {
namespace {

/// The same term, with variables that no rule has.
Term renamedApart(Term term) {
  if (term.isVariable())
    return Term::variable(Name::builtin(term.name().text()));
  return term.isGround() ? term : mapArguments(term, renamedApart);
}

/// Links each head to the atoms in its rules' bodies, and each of those to the heads it unifies
/// with. It covers only the predicates that are unstratified by name.
class AtomGraph {
public:
  struct Negation {
    std::size_t head;
    std::size_t read;
    std::size_t rule;
    std::size_t place;
  };

  AtomGraph(const Program &program, const DependencyGraph &predicates) {
    for (std::size_t index = 0; index < program.rules.size(); ++index)
      if (predicates.isUnstratified(program.rules[index].head->predicate()))
        addRule(program.rules[index], index, predicates);
    for (const auto &[term, node] : reads)
      linkToHeads(term, node);
  }

  Graph edges;
  std::vector<Negation> negations;

private:
  using Nodes = std::unordered_map<Term, std::size_t>;

  std::size_t nodeFor(Term term, Nodes &nodes) {
    const auto [entry, isNew] = nodes.try_emplace(term, edges.size());
    if (isNew)
      edges.emplace_back();
    return entry->second;
  }

  void addRule(const Rule &rule, std::size_t index, const DependencyGraph &predicates) {
    const Term term = renamedApart(rule.head->term);
    const Predicate predicate = rule.head->predicate();
    if (!heads.contains(term))
      (term.isGround() ? groundHeads : generalHeads)[predicate].push_back(term);
    const std::size_t head = nodeFor(term, heads);
    for (std::size_t place = 0; place < rule.body.size(); ++place) {
      const auto *literal = std::get_if<AtomLiteral>(&rule.body[place]);
      if (!literal || !predicates.shareCycle(predicate, literal->atom.predicate()))
        continue;
      const std::size_t read = nodeFor(literal->atom.term, reads);
      edges[head].push_back(read);
      if (literal->negated)
        negations.push_back({head, read, index, place});
    }
  }

  void linkToHeads(Term read, std::size_t node) {
    const auto linkUnifying = [&](const std::vector<Term> &candidates) {
      for (const Term head : candidates)
        if (unify(read, head))
          edges[node].push_back(heads.at(head));
    };
    const Predicate predicate = Atom{read}.predicate();
    linkUnifying(generalHeads[predicate]);
    if (!read.isGround())
      linkUnifying(groundHeads[predicate]);
    else if (const auto same = heads.find(read); same != heads.end())
      edges[node].push_back(same->second);
  }

  Nodes heads;
  Nodes reads;
  std::unordered_map<Predicate, std::vector<Term>> groundHeads;
  std::unordered_map<Predicate, std::vector<Term>> generalHeads;
};

} // namespace

void checkStratification(const Game &game, const DependencyGraph &graph, Diagnostics &diagnostics) {
  const AtomGraph atoms(game.program, graph);
  const Cycles cycles(atoms.edges);
  std::unordered_set<std::size_t> reported;
  for (const AtomGraph::Negation &negation : atoms.negations) {
    const std::size_t cycle = cycles.componentOf[negation.head];
    if (cycle != cycles.componentOf[negation.read] || !reported.insert(cycle).second)
      continue;
    const Literal &literal = game.program.rules[negation.rule].body[negation.place];
    diagnostics.report(diag::negationCycle, game.places[negation.rule].body[negation.place],
                       spell(std::get<AtomLiteral>(literal).atom.term, game.notation));
  }
}

} // namespace al2lp::gdl
