// Writes inferred domains into an unoptimised program, as the published translation of games does.
// The domain of `legal`'s moves becomes `moveDomain`, and a variable that only recursive literals
// bind gets a bound:
//
//   path(X,Z) :- edge(X,Y), path(Y,Z).      becomes      ..., path(Y,Z), dom_path_2(Z).
//
// A domain holds every term that can stand at its position, so the plans stay the same. Higher
// levels do without: choosing among the legal moves is faster, and grounders need no bounds.

#include "Analysis/DependencyGraph.h"
#include "Analysis/Domains.h"
#include "Analysis/Literals.h"
#include "IR/Builtins.h"
#include "IR/NameSupply.h"
#include "IR/Walk.h"
#include "Passes/Pass.h"

#include <fmt/format.h>

#include <deque>

namespace al2lp {
namespace {

/// Products of positions overestimate badly, so a larger domain is left out.
constexpr double sizeLimit = 10'000;

class DomainWriter {
public:
  explicit DomainWriter(const Program &program)
      : domains(program, Domains::Heads::All), names(program) {}

  void writeMoves() {
    const Position moves = argumentOf(Predicate{builtin::legal, 2}, 1);
    if (domains.at(moves).size <= sizeLimit)
      pending.push_back({moves, builtin::moveDomain});
  }

  void bound(Rule &rule, Term variable) {
    const auto position = domains.tightestPosition(rule, variable);
    if (position && domains.at(*position).size <= sizeLimit)
      rule.body.emplace_back(positive(atom(predicateFor(*position), {variable})));
  }

  std::vector<Rule> finish() {
    std::vector<Rule> rules;
    for (; !pending.empty(); pending.pop_front())
      for (const Term shape : domains.at(pending.front().position).shapes)
        if (domains.countOf(shape) > 0)
          rules.push_back(ruleFor(pending.front(), shape));
    return rules;
  }

private:
  struct Listing {
    Position position;
    Name predicate;
  };

  Name predicateFor(Position position) {
    const auto [entry, isNew] = predicates.try_emplace(position);
    if (isNew) {
      entry->second = names.fresh(fmt::format("dom_{}_{}", position.name, position.index + 1));
      pending.push_back({position, entry->second});
    }
    return entry->second;
  }

  Rule ruleFor(Listing listing, Term shape) {
    Rule rule{.note = Name(listing.predicate == builtin::moveDomain
                               ? "Every move that may ever be legal."
                               : fmt::format("What argument {} of `{}` can be.",
                                             listing.position.index + 1, listing.position.name))};
    std::vector<Term> variables;
    for (std::size_t index = 0; index < shape.arguments().size(); ++index) {
      variables.push_back(Term::variable(fmt::format("X{}", index + 1)));
      rule.body.emplace_back(
          positive(atom(predicateFor(argumentOf(shape, index)), {variables.back()})));
    }
    rule.head = atom(listing.predicate, {shape.withArguments(variables)});
    return rule;
  }

  Domains domains;
  NameSupply names;
  std::map<Position, Name> predicates;
  std::deque<Listing> pending;
};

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

  DomainWriter writer(program);
  if (needsMoves)
    writer.writeMoves();
  for (const auto &[rule, variable] : unbounded)
    writer.bound(*rule, variable);
  const std::vector<Rule> added = writer.finish();
  program.rules.insert(program.rules.end(), added.begin(), added.end());
  return !added.empty();
}

} // namespace al2lp
