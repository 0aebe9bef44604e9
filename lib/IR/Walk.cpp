#include "IR/Walk.h"

#include <algorithm>
#include <unordered_set>

namespace al2lp {
namespace {

// Each traversal is written once, for constant and for mutable parts.

template <class LiteralType, class Visit> void atomsOfLiteral(LiteralType &literal, Visit &visit) {
  if (auto *plain = std::get_if<AtomLiteral>(&literal)) {
    visit(plain->atom);
  } else if (auto *aggregate = std::get_if<Aggregate>(&literal)) {
    visit(aggregate->atom);
    std::ranges::for_each(aggregate->conditions, std::ref(visit));
  }
}

template <class RuleType, class Visit> void readAtomsOfRule(RuleType &rule, Visit &visit) {
  if (rule.choice)
    std::ranges::for_each(rule.choice->conditions, std::ref(visit));
  for (auto &literal : rule.body)
    atomsOfLiteral(literal, visit);
}

template <class LiteralType, class Visit> void plainTerms(LiteralType &literal, Visit &visit) {
  if (auto *comparison = std::get_if<Comparison>(&literal)) {
    visit(comparison->left);
    visit(comparison->right);
  } else if (auto *aggregate = std::get_if<Aggregate>(&literal)) {
    visit(aggregate->weight);
    for (auto *optional : {&aggregate->lower, &aggregate->upper, &aggregate->result})
      if (*optional)
        visit(**optional);
  }
}

class VariableCollector {
public:
  void operator()(Term outer) {
    if (!outer.isGround())
      forEachSubterm(outer, [&](Term term) {
        if (term.isVariable() && isNew(term))
          variables.push_back(term);
      });
  }

  std::vector<Term> variables;

private:
  /// Nearly every rule has few variables, and a search of those beats a hash table.
  bool isNew(Term variable) {
    constexpr std::size_t few = 32;
    const auto first = std::span(variables).first(std::min(variables.size(), few));
    return std::ranges::find(first, variable) == first.end() &&
           (first.size() < few || later.insert(variable).second);
  }

  std::unordered_set<Term> later;
};

} // namespace

void forEachSubterm(Term term, const std::function<void(Term)> &visit) {
  visit(term);
  for (const Term argument : term.arguments())
    forEachSubterm(argument, visit);
}

void forEachAtom(const Literal &literal, const std::function<void(const Atom &)> &visit) {
  atomsOfLiteral(literal, visit);
}

void forEachReadAtom(const Rule &rule, const std::function<void(const Atom &)> &visit) {
  readAtomsOfRule(rule, visit);
}

void forEachAtom(const Rule &rule, const std::function<void(const Atom &)> &visit) {
  if (rule.head)
    visit(*rule.head);
  readAtomsOfRule(rule, visit);
}

void rewriteAtoms(Rule &rule, const std::function<void(Atom &)> &rewrite) {
  if (rule.head)
    rewrite(*rule.head);
  readAtomsOfRule(rule, rewrite);
}

void forEachTerm(const Literal &literal, const std::function<void(Term)> &visit) {
  forEachAtom(literal,
              [&](const Atom &atom) { std::ranges::for_each(atom.arguments(), std::ref(visit)); });
  plainTerms(literal, visit);
}

void forEachTerm(const Rule &rule, const std::function<void(Term)> &visit) {
  forEachAtom(rule,
              [&](const Atom &atom) { std::ranges::for_each(atom.arguments(), std::ref(visit)); });
  for (const Literal &literal : rule.body)
    plainTerms(literal, visit);
}

void rewriteTerms(Literal &literal, const std::function<Term(Term)> &rewrite) {
  auto inAtom = [&](Atom &atom) { atom.term = mapArguments(atom.term, rewrite); };
  auto inPlace = [&](Term &term) { term = rewrite(term); };
  atomsOfLiteral(literal, inAtom);
  plainTerms(literal, inPlace);
}

void rewriteTerms(Rule &rule, const std::function<Term(Term)> &rewrite) {
  rewriteAtoms(rule, [&](Atom &atom) { atom.term = mapArguments(atom.term, rewrite); });
  auto inPlace = [&](Term &term) { term = rewrite(term); };
  for (Literal &literal : rule.body)
    plainTerms(literal, inPlace);
}

Term mapArguments(Term term, const std::function<Term(Term)> &rewrite) {
  std::vector<Term> arguments(term.arguments().size());
  std::ranges::transform(term.arguments(), arguments.begin(), std::ref(rewrite));
  return std::ranges::equal(arguments, term.arguments()) ? term : term.withArguments(arguments);
}

std::vector<Term> variablesOf(Term term) {
  VariableCollector collector;
  collector(term);
  return std::move(collector.variables);
}

std::vector<Term> variablesOf(const Literal &literal) {
  VariableCollector collector;
  forEachTerm(literal, std::ref(collector));
  return std::move(collector.variables);
}

std::vector<Term> variablesOf(const Rule &rule) {
  VariableCollector collector;
  forEachTerm(rule, std::ref(collector));
  return std::move(collector.variables);
}

} // namespace al2lp
