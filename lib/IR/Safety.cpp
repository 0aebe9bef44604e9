#include "IR/Safety.h"

#include "IR/Queries.h"
#include "IR/Walk.h"

#include <unordered_map>

namespace al2lp {
namespace {

using Variables = std::unordered_set<Term>;

void addMatched(Term term, Variables &variables) {
  if (term.isVariable())
    variables.insert(term);
  else if (term.isSymbol() && !term.isGround())
    for (const Term argument : term.arguments())
      addMatched(argument, variables);
}

/// Binds `target` once all of `inputs` are bound.
struct Assignment {
  Term target;
  std::vector<Term> inputs;
};

std::optional<Assignment> assignmentOf(const Literal &literal, const Variables &global) {
  if (const auto *comparison = std::get_if<Comparison>(&literal))
    if (comparison->relation == Relation::Equal && comparison->left.isVariable())
      return Assignment{comparison->left, variablesOf(comparison->right)};
  const auto *aggregate = std::get_if<Aggregate>(&literal);
  if (aggregate == nullptr || !aggregate->result || aggregate->negated)
    return std::nullopt;
  Aggregate sum = *aggregate;
  sum.result.reset();
  std::vector<Term> inputs = variablesOf(sum);
  std::erase_if(inputs, [&](Term variable) { return !global.contains(variable); });
  return Assignment{*aggregate->result, std::move(inputs)};
}

Variables boundVariables(const Rule &rule, const Variables &global) {
  Variables bound;
  std::vector<Assignment> assignments;
  for (const Literal &literal : rule.body) {
    if (const Atom *read = positiveAtom(literal))
      addMatched(read->term, bound);
    else if (auto assignment = assignmentOf(literal, global))
      assignments.push_back(std::move(*assignment));
  }
  // An assignment waits for one input at a time, which keeps a long chain linear.
  std::unordered_map<Term, std::vector<Assignment>> waiting;
  while (!assignments.empty()) {
    Assignment next = std::move(assignments.back());
    assignments.pop_back();
    while (!next.inputs.empty() && bound.contains(next.inputs.back()))
      next.inputs.pop_back();
    if (!next.inputs.empty())
      waiting[next.inputs.back()].push_back(std::move(next));
    else if (bound.insert(next.target).second)
      for (Assignment &woken : waiting[next.target])
        assignments.push_back(std::move(woken));
  }
  return bound;
}

/// A variable of `used` that is bound neither outside the braces nor by `binders` inside them.
std::optional<Term> firstUnbound(const std::vector<Term> &used, const Variables &bound,
                                 const Variables &global, const std::vector<Atom> &binders) {
  Variables local;
  for (const Atom &binder : binders)
    addMatched(binder.term, local);
  for (const Term variable : used)
    if (!(global.contains(variable) ? bound : local).contains(variable))
      return variable;
  return std::nullopt;
}

} // namespace

std::unordered_set<Term> globalVariables(const Rule &rule) {
  Variables global;
  const auto add = [&](const std::vector<Term> &more) { global.insert(more.begin(), more.end()); };
  if (rule.head && !rule.choice)
    add(variablesOf(rule.head->term));
  for (const Literal &literal : rule.body) {
    const auto *aggregate = std::get_if<Aggregate>(&literal);
    if (aggregate == nullptr) {
      add(variablesOf(literal));
      continue;
    }
    for (const auto &outside : {aggregate->lower, aggregate->upper, aggregate->result})
      if (outside)
        add(variablesOf(*outside));
  }
  return global;
}

std::optional<Term> unsafeVariable(const Rule &rule) {
  if (rule.isFact() && rule.head->term.isGround())
    return std::nullopt;
  const Variables global = globalVariables(rule);
  const Variables bound = boundVariables(rule, global);
  for (const Literal &literal : rule.body) {
    std::vector<Atom> binders;
    if (const auto *aggregate = std::get_if<Aggregate>(&literal)) {
      binders = aggregate->conditions;
      binders.push_back(aggregate->atom);
    }
    if (const auto variable = firstUnbound(variablesOf(literal), bound, global, binders))
      return variable;
  }
  const Rule head{.head = rule.head, .choice = rule.choice};
  return firstUnbound(variablesOf(head), bound, global, rule.choice.value_or(Choice()).conditions);
}

} // namespace al2lp
