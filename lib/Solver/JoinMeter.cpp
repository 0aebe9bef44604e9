//   p :- n(X), n(Y), X*X != Y.      becomes
//   p :- n(X), n(Y), @work(X*X,Y) != Y, @work(0,X) = 0, @work(0,Y) = 0.
//
// The grounder makes a call as soon as its arguments are bound, before it looks up another atom.
// Only a comparison comes sooner still, so a comparison makes a call of its own.

#include "Solver/JoinMeter.h"

#include "Backend/Printer.h"
#include "IR/Queries.h"
#include "IR/Walk.h"

#include <algorithm>
#include <set>

namespace al2lp {
namespace {

/// A spelled program has no built-in name left, so these two are easy to find in its text.
Term work(Term result, std::vector<Term> awaited = {}) {
  awaited.insert(awaited.begin(), result);
  return Term::symbol(Name::builtin("work"), awaited);
}
Atom counted(Term zero) { return atom(Name::builtin("counted"), {zero}); }

/// Whether the grounder finds its variables from its value, and so has no values to try.
bool isPattern(Term term) {
  const auto parts = term.arguments();
  if (!term.isOperation())
    return term.isValue() || std::ranges::all_of(parts, isPattern);
  if (term.isGround())
    return !hasInterval(term);
  const bool isInvertible = term.op() == Operator::Add || term.op() == Operator::Subtract ||
                            term.op() == Operator::Multiply;
  return isInvertible && std::ranges::any_of(parts, &Term::isGround) &&
         std::ranges::all_of(parts, isPattern);
}

Term metered(Term term) {
  if (isPattern(term))
    return term;
  return term.isOperation() ? work(term) : mapArguments(term, metered);
}

void meter(Comparison &comparison) {
  auto &[left, relation, right] = comparison;
  if (relation == Relation::Equal && (isPattern(left) || isPattern(right))) {
    left = metered(left);
    right = metered(right);
  } else {
    left = work(left, variablesOf(right));
    right = hasInterval(right) ? work(right) : right;
  }
}

/// The variables of each atom that binds some.
class Bindings {
public:
  void add(const Atom &atom) {
    std::vector<Term> variables = variablesOf(atom.term);
    std::ranges::sort(variables);
    if (!variables.empty())
      sets.insert(std::move(variables));
  }

  std::set<std::vector<Term>> sets;
};

/// The elements in braces are gone over again for each instance of the body.
void meterElements(std::vector<Atom> &conditions, std::optional<Atom> element) {
  Bindings bindings;
  if (element)
    bindings.add(*element);
  for (const Atom &condition : conditions)
    bindings.add(condition);
  for (const std::vector<Term> &variables : bindings.sets)
    conditions.push_back(counted(work(Term(), variables)));
}

void meter(Rule &rule) {
  Bindings bindings;
  for (Literal &literal : rule.body)
    if (auto *comparison = std::get_if<Comparison>(&literal)) {
      meter(*comparison);
    } else if (auto *aggregate = std::get_if<Aggregate>(&literal)) {
      meterElements(aggregate->conditions, aggregate->atom);
    } else if (auto &[read, negated] = std::get<AtomLiteral>(literal); !negated) {
      bindings.add(read);
      read.term = metered(read.term);
    }
  if (rule.choice)
    meterElements(rule.choice->conditions, {});
  else if (rule.head && hasInterval(rule.head->term))
    rule.head->term = metered(rule.head->term);
  // One pass over one table is no join, and the rules that filled the table are counted.
  if (bindings.sets.size() > 1)
    for (const std::vector<Term> &variables : bindings.sets)
      rule.body.emplace_back(Comparison{work(Term(), variables), Relation::Equal, Term()});
}

std::string replaced(std::string_view text, std::string_view old, std::string_view with) {
  std::string result;
  for (std::size_t at = 0; (at = text.find(old)) != std::string_view::npos;) {
    result.append(text.substr(0, at)).append(with);
    text.remove_prefix(at + old.size());
  }
  return result.append(text);
}

} // namespace

std::string printWithMeteredJoins(Program program, std::optional<Term> stepParameter) {
  for (Rule &rule : program.rules)
    if (!rule.isFact())
      meter(rule);
  program.rules.push_back({.head = counted(Term())});
  const std::string text = printProgram(program, {.stepParameter = stepParameter});
  return replaced(replaced(text, "$work", "@work"), "$counted", "counted'");
}

} // namespace al2lp
