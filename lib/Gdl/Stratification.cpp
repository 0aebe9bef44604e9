#include "Gdl/Restrictions.h"

#include "IR/Substitution.h"
#include "IR/Walk.h"
#include "Support/Catalogue/Gdl.h"

#include <array>
#include <ranges>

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
      addToIndex(term);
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

  /// Under its predicate, and under each argument's shape, where any variable counts as `_`.
  void addToIndex(Term head) {
    const Predicate predicate = Atom{head}.predicate();
    headsOf[predicate].push_back(head);
    for (std::size_t index = 0; index < predicate.arity; ++index) {
      const Term argument = head.arguments()[index];
      headsAt[argumentOf(predicate, index)][argument.isVariable() ? anyShape : shapeOf(argument)]
          .push_back(head);
    }
  }

  /// Tries only the heads that fit the argument that the fewest fit.
  void linkToHeads(Term read, std::size_t node) {
    const Predicate predicate = Atom{read}.predicate();
    std::array<std::span<const Term>, 2> candidates{headsOf[predicate], {}};
    for (std::size_t index = 0; index < predicate.arity; ++index) {
      const Term argument = read.arguments()[index];
      if (argument.isVariable())
        continue;
      auto &byShape = headsAt[argumentOf(predicate, index)];
      const std::span<const Term> same = byShape[shapeOf(argument)];
      const std::span<const Term> general = byShape[anyShape];
      if (same.size() + general.size() < candidates[0].size() + candidates[1].size())
        candidates = {same, general};
    }
    for (const Term head : candidates | std::views::join)
      if (unify(read, head))
        edges[node].push_back(heads.at(head));
  }

  const Term anyShape = Term::variable("_");
  Nodes heads;
  Nodes reads;
  std::unordered_map<Predicate, std::vector<Term>> headsOf;
  std::map<Position, std::unordered_map<Term, std::vector<Term>>> headsAt;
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
