// Estimates a rule's ground instances as a database estimates a join: the product of its
// variables' sets, times the share of all tuples that each literal lets through. `Sizes` would
// not do: it infers sets of up to 10,000 members, and here they are declared and may be far larger.

#include "Fal/Warnings/Warnings.h"

#include "IR/Decided.h"
#include "IR/Queries.h"
#include "IR/Walk.h"
#include "Support/Catalogue/FalWarnings.h"

#include <cmath>

namespace al2lp::fal {
namespace {

double domainSize(const Signature &function) {
  double size = 1;
  for (std::size_t i = 0; i < function.arity(); ++i)
    size *= static_cast<double>(function.sets[i].size());
  return size;
}

double tuplesOf(const Atom &fact) {
  const Term last = fact.arguments().back();
  return last.isOperation() ? 1.0 + last.arguments()[1].value() - last.arguments()[0].value() : 1;
}

class Estimator {
public:
  Estimator(const Program &program, const Declarations &declarations)
      : declarations(declarations), decided(program) {
    for (const Rule &rule : program.rules) {
      if (!rule.head || rule.head->arguments().empty())
        continue;
      if (rule.isFact() && rule.section == Section::Static)
        facts[rule.head->term.name()] += tuplesOf(*rule.head);
      else
        derived.insert(rule.head->term.name());
    }
  }

  double instancesOf(const Rule &rule) {
    sizes = {};
    double share = 1;
    for (const Literal &literal : rule.body)
      if (const Atom *read = positiveAtom(literal))
        share *= shareOf(*read);
    for (const Atom &condition : rule.choice.value_or(Choice()).conditions)
      share *= shareOf(condition);
    for (const Literal &literal : rule.body)
      if (const auto *test = std::get_if<Comparison>(&literal);
          test && test->relation == Relation::Equal)
        sizes.erase(test->left);
    for (const Term variable : variablesOf(rule))
      share *= sizes.contains(variable) ? sizes.at(variable) : 1;
    return share;
  }

private:
  void limit(Term argument, double size) {
    if (!argument.isVariable())
      return;
    double &known = sizes.try_emplace(argument, size).first->second;
    known = std::min(known, size);
  }

  double shareOf(const Atom &read) {
    const Name name = read.term.name();
    const auto found = declarations.functions.find(name);
    if (found == declarations.functions.end()) {
      if (facts.contains(name) && !derived.contains(name))
        limit(read.arguments().front(), facts.at(name));
      return 1;
    }
    const Signature &function = declarations.signatures[found->second.meaning];
    for (std::size_t i = 0; i < function.sets.size(); ++i)
      limit(read.arguments()[i], static_cast<double>(function.sets[i].size()));
    if (function.kind != FunctionKind::Static || !decided.contains(read.predicate()))
      return 1;
    const Term value = read.arguments().back();
    if (value == function.defaultValue)
      return 1;
    const bool isListed = !derived.contains(name) && (!function.defaultValue || value.isValue());
    const double filled = isListed ? facts[name] / domainSize(function) : 1;
    return isListed && value.isValue() ? filled
                                       : filled / static_cast<double>(function.range().size());
  }

  const Declarations &declarations;
  const Decided decided;
  std::unordered_map<Name, double> facts;
  std::unordered_set<Name> derived;
  /// Of the current rule's variables.
  std::unordered_map<Term, double> sizes;
};

} // namespace

void warnOfHugeGrounding(const Program &program, const Declarations &declarations,
                         Diagnostics &diagnostics) {
  const auto check = [&](double instances, bool isStatic, SourceRange range,
                         std::string_view what) {
    if (instances > diag::hugeInstances)
      diagnostics.report(diag::hugeGrounding, range, what, diag::roundedEstimate(instances),
                         isStatic ? "" : " in each step");
    return instances > diag::hugeInstances;
  };
  for (const Signature &function : declarations.signatures) {
    const bool isAction = function.kind == FunctionKind::Action;
    if (isAction || function.defaultValue)
      check(domainSize(function) * static_cast<double>(isAction ? function.range().size() : 1),
            function.kind == FunctionKind::Static, function.name.range, "function");
  }
  Estimator estimator(program, declarations);
  SourceRange reported;
  for (const Rule &rule : program.rules)
    if (!rule.isFact() && rule.origin != reported &&
        check(estimator.instancesOf(rule), rule.section == Section::Static, rule.origin, "rule"))
      reported = rule.origin;
}

} // namespace al2lp::fal
