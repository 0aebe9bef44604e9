#include "IR/Builtins.h"
#include "IR/Decided.h"
#include "IR/RuleCheck.h"
#include "IR/Safety.h"
#include "IR/Text.h"
#include "IR/Walk.h"

#include <fmt/format.h>

#include <algorithm>

namespace al2lp {
namespace {

using namespace verifier;

/// iclingo stops at arithmetic on a symbol, and crashes on a division by zero.
Fault checkArithmetic(const Rule &rule, bool knowsNow) {
  Fault fault;
  const auto isSymbol = [&](Term operand) {
    const bool mayBeNow = knowsNow ? operand == builtin::now
                                   : rule.section != Section::Static && operand.arguments().empty();
    return operand.isSymbol() && !mayBeNow;
  };
  const auto checkTerm = [&](Term term) {
    if (!term.isOperation())
      return;
    const bool divides = term.op() == Operator::Divide || term.op() == Operator::Modulo;
    if (std::ranges::any_of(term.arguments(), isSymbol) ||
        (divides && term.arguments()[1] == Term::integer(0)))
      fault = fmt::format("`{}` is undefined", toText(term));
  };
  forEachTerm(rule, [&](Term term) {
    if (!term.isValue())
      forEachSubterm(term, checkTerm);
  });
  return fault;
}

/// A local variable of the aggregate that none of its conditions binds.
std::optional<Term> unlistedVariable(const Aggregate &sum, const Rule &rule) {
  Rule asChoice = rule;
  asChoice.head = sum.atom;
  asChoice.choice = Choice{sum.conditions};
  return unsafeVariable(asChoice);
}

Fault checkBraces(const Rule &rule, const Decided &decided) {
  for (const Atom &condition : conditionsOf(rule))
    if (rule.head && decided.areMutuallyRecursive(condition.predicate(), rule.head->predicate()))
      return fmt::format("the condition `{}` depends on the head", toText(condition.predicate()));
  for (const Literal &literal : rule.body)
    if (const auto *sum = std::get_if<Aggregate>(&literal); sum != nullptr && rule.head)
      if (decided.areMutuallyRecursive(sum->atom.predicate(), rule.head->predicate()))
        if (const auto variable = unlistedVariable(*sum, rule))
          return fmt::format("`{}` needs a condition, as its atom depends on the head",
                             toText(*variable));
  for (const Literal &literal : rule.body)
    if (const auto *sum = std::get_if<Aggregate>(&literal); sum != nullptr && sum->result)
      if (!(sum->lower && sum->upper) && !decided.contains(sum->atom.predicate()))
        return fmt::format("`{}` needs both bounds, as the grounder cannot decide the sum",
                           toText(*sum->result));
  return std::nullopt;
}

} // namespace

std::optional<Violation> verifyForIclingo(const Program &program) {
  if (auto violation = verify(program))
    return violation;
  const Decided decided(program);
  const bool knowsNow = hasBuiltinNow(program);
  const PredicateSet defined = headsWhere(program, [](const Rule &) { return true; });
  const PredicateSet stepped =
      headsWhere(program, [](const Rule &rule) { return rule.section != Section::Static; });
  const PredicateSet minimized(program.minimized.begin(), program.minimized.end());

  const auto checkDefined = [&](const Rule &rule) {
    return faultOfRead(
        rule, [&](const Atom &read) { return !defined.contains(read.predicate()); },
        "is never defined");
  };
  const auto checkBase = [&](const Rule &rule) {
    // Base rules fire again for later steps' atoms, unless they name the time that they read.
    const auto isWrong = [&](const Atom &read) {
      return rule.section == Section::Static && stepped.contains(read.predicate()) &&
             (read.arguments().empty() || !read.arguments().back().isInteger());
    };
    return faultOfRead(rule, isWrong, "is stepped but read by a base rule");
  };
  const auto checkCost = [&](const Rule &rule) -> Fault {
    if (rule.section != Section::Static && rule.head && minimized.contains(rule.head->predicate()))
      return "iclingo minimises only what its first step grounds, but a cost is stepped";
    return std::nullopt;
  };
  return checkRules(program, {checkDefined, checkBase, checkCost,
                              [&](const Rule &rule) { return checkArithmetic(rule, knowsNow); },
                              [&](const Rule &rule) { return checkBraces(rule, decided); }});
}

} // namespace al2lp
