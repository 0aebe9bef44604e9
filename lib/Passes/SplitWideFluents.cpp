// Gives each argument of a wide fluent a predicate of its own, where the fluent is proved to have
// one atom at most in any state:
//
//   order'(B,A,C) :- order(A,B,C), does(r,swap).      becomes
//   order_1'(B) :- order_2(B), does(r,swap).      and so on for the other two.
//
// With one atom at most, `order(A,B,C)` says the same as `order_1(A), order_2(B), order_3(C)`. The
// grounder then lists the values of each argument, and not all their combinations.

#include "Analysis/DependencyGraph.h"
#include "Analysis/Domains.h"
#include "Analysis/Interface.h"
#include "IR/Builtins.h"
#include "IR/NameSupply.h"
#include "IR/Queries.h"
#include "IR/Walk.h"
#include "Passes/Pass.h"

#include <fmt/format.h>

#include <algorithm>

namespace al2lp {
namespace {

constexpr double wideAtoms = 200;
/// Rules are compared in pairs.
constexpr std::size_t ruleLimit = 200;
/// Each candidate costs a look at all rules.
constexpr std::size_t candidateLimit = 20;

/// Whether one instance at most is true: it is a role's move, or by induction the fluent itself.
bool isSingle(const Atom &atom, Predicate fluent) {
  return !atom.primed &&
         (atom.predicate() == fluent ||
          (atom.predicate() == Predicate{builtin::does, 2} && isConstant(atom.arguments()[0])));
}

std::vector<Atom> singleAtoms(const Rule &rule, Predicate fluent) {
  std::vector<Atom> atoms;
  for (const Literal &literal : rule.body)
    if (const Atom *read = positiveAtom(literal); read != nullptr && isSingle(*read, fluent))
      atoms.push_back(*read);
  return atoms;
}

bool derivesOneAtMost(const Rule &rule, Predicate fluent) {
  const std::vector<Atom> singles = singleAtoms(rule, fluent);
  return !rule.choice && !hasInterval(rule.head->term) &&
         std::ranges::all_of(variablesOf(rule.head->term), [&](Term variable) {
           return !isCalculatedWith(variable, rule) &&
                  std::ranges::any_of(singles,
                                      [&](const Atom &a) { return occursIn(variable, a.term); });
         });
}

/// Whether the two differ in a symbol, whatever their variables stand for.
bool clash(Term one, Term other) {
  if (one.isVariable() || other.isVariable() || isComputed(one) || isComputed(other))
    return false;
  return shapeOf(one) != shapeOf(other) ||
         !std::ranges::equal(one.arguments(), other.arguments(), std::not_fn(clash));
}

bool excludeEachOther(const Rule &first, const Rule &second, Predicate fluent) {
  for (const Atom &one : singleAtoms(first, fluent))
    for (const Atom &other : singleAtoms(second, fluent))
      if (one.predicate() == other.predicate() &&
          (one.predicate() == fluent || one.arguments()[0] == other.arguments()[0]) &&
          clash(one.term, other.term))
        return true;
  return false;
}

bool hasOneAtomAtMost(Predicate fluent, const Program &program, const DependencyGraph &graph) {
  std::vector<const Rule *> earlier;
  for (const std::size_t index : graph.rulesFor(fluent)) {
    const Rule &rule = program.rules[index];
    const auto isApart = [&](const Rule *other) {
      return other->section != rule.section || excludeEachOther(*other, rule, fluent);
    };
    if ((rule.section != Section::Initial && !rule.head->primed) || earlier.size() > ruleLimit ||
        !derivesOneAtMost(rule, fluent) || !std::ranges::all_of(earlier, isApart))
      return false;
    earlier.push_back(&rule);
  }
  return true;
}

/// Whether no rule would have to list combinations of the fluent's arguments all the same.
bool isReadByArgument(Predicate fluent, const Rule &rule) {
  bool separable = true;
  const auto refuse = [&](const Atom &read) {
    separable = separable && read.predicate() != fluent;
  };
  forEachReadAtom(Rule{.choice = rule.choice}, refuse);
  Rule others = rule;
  if (rule.head && rule.head->predicate() == fluent)
    others.head.reset();
  for (const Literal &literal : rule.body) {
    const Atom *read = positiveAtom(literal);
    if (read == nullptr)
      forEachAtom(literal, refuse);
    else if (read->predicate() == fluent &&
             std::ranges::count_if(variablesOf(read->term), [&](Term variable) {
               return occurrences(variable, others) > 1;
             }) > 2)
      separable = false;
  }
  return separable;
}

/// An argument that is only said to exist is left out, as another literal says that too.
void readByArgument(Rule &rule, Predicate fluent, std::span<const Name> parts) {
  std::vector<Literal> body;
  for (const Literal &literal : rule.body) {
    const Atom *read = positiveAtom(literal);
    if (read == nullptr || read->predicate() != fluent) {
      body.push_back(literal);
      continue;
    }
    const std::size_t before = body.size();
    for (std::size_t index = 0; index < parts.size(); ++index) {
      const Term argument = read->arguments()[index];
      if (!argument.isVariable() || occurrences(argument, rule) > 1 ||
          (index + 1 == parts.size() && body.size() == before))
        body.emplace_back(positive({Term::symbol(parts[index], {argument}), read->primed}));
    }
  }
  rule.body = std::move(body);
}

std::vector<Rule> byArgument(const Rule &rule, Predicate fluent, std::span<const Name> parts) {
  std::vector<Rule> rules{rule};
  if (rule.head && rule.head->predicate() == fluent) {
    rules.resize(parts.size(), rule);
    for (std::size_t index = 0; index < parts.size(); ++index)
      rules[index].head->term = Term::symbol(parts[index], {rule.head->arguments()[index]});
  }
  for (Rule &part : rules)
    readByArgument(part, fluent, parts);
  return rules;
}

bool isWide(Predicate fluent, const Domains &domains) {
  double atoms = 1;
  for (std::size_t index = 0; index < fluent.arity; ++index)
    atoms *= domains.at(argumentOf(fluent, index)).size;
  return fluent.arity > 2 && atoms >= wideAtoms;
}

} // namespace

bool splitWideFluents(Program &program, PassContext &context) {
  if (program.stage != Stage::Expanded || program.policy != ActionPolicy::OnePerRole)
    return false;
  const DependencyGraph graph(program);
  const Interface interface(program);

  const Domains domains(program, Domains::Heads::Applicable);
  std::vector<Predicate> wide;
  std::ranges::copy_if(graph.predicates(), std::back_inserter(wide), [&](Predicate fluent) {
    return (context.options.eager ? fluent.arity > 1 : isWide(fluent, domains)) &&
           !interface.contains(fluent) && !graph.isRecursive(fluent) &&
           hasOneAtomAtMost(fluent, program, graph);
  });
  wide.resize(std::min(wide.size(), candidateLimit));
  std::erase_if(wide, [&](Predicate fluent) {
    return !std::ranges::all_of(program.rules,
                                [&](const Rule &rule) { return isReadByArgument(fluent, rule); });
  });

  NameSupply names(program);
  for (const Predicate fluent : wide) {
    std::vector<Name> parts;
    while (parts.size() < fluent.arity)
      parts.push_back(names.fresh(fmt::format("{}_{}", fluent.name, parts.size() + 1)));
    std::vector<Rule> rules;
    for (const Rule &rule : program.rules)
      std::ranges::move(byArgument(rule, fluent, parts), std::back_inserter(rules));
    program.rules = std::move(rules);
  }
  return !wide.empty();
}

} // namespace al2lp
