#include "IR/Verifier.h"

#include "IR/Builtins.h"
#include "IR/Decided.h"
#include "IR/Queries.h"
#include "IR/RuleCheck.h"
#include "IR/Safety.h"
#include "IR/Text.h"
#include "IR/Walk.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace al2lp {
namespace {

using namespace verifier;

Fault faultAbout(Predicate predicate, std::string_view message) {
  return fmt::format("`{}` {}", toText(predicate), message);
}

/// The predicate of the first atom, the head included, that `isWrong` holds for.
Fault faultOfAtom(const Rule &rule, const std::function<bool(const Atom &)> &isWrong,
                  std::string_view message) {
  if (rule.head && isWrong(*rule.head))
    return faultAbout(rule.head->predicate(), message);
  return faultOfRead(rule, isWrong, message);
}

Fault checkShape(const Rule &rule) {
  if (rule.choice && !rule.head)
    return "a choice has no head";
  for (const Literal &literal : rule.body)
    if (const auto *sum = std::get_if<Aggregate>(&literal); sum != nullptr && sum->result)
      if (sum->negated || !sum->result->isVariable())
        return "a result must be a variable, of an aggregate that is not negated";
  return faultOfAtom(
      rule, [](const Atom &atom) { return !atom.term.isSymbol(); }, "is not a symbol");
}

Fault checkSafety(const Rule &rule) {
  if (const auto variable = unsafeVariable(rule))
    return fmt::format("`{}` is unsafe", toText(*variable));
  return std::nullopt;
}

Fault checkPrimes(const Rule &rule) {
  if (rule.section == Section::Transition)
    return std::nullopt;
  return faultOfAtom(
      rule, [](const Atom &atom) { return atom.primed; }, "is primed outside a transition");
}

bool hasWrongArity(Predicate predicate, Stage stage) {
  static const auto untimed = std::to_array<Predicate>({{builtin::does, 2},
                                                        {builtin::legal, 2},
                                                        {builtin::acting, 0},
                                                        {builtin::role, 1},
                                                        {builtin::holds, 1},
                                                        {builtin::terminal, 0},
                                                        {builtin::goal, 2},
                                                        {builtin::moveDomain, 1},
                                                        {builtin::value, 2},
                                                        {builtin::valueAt, 2},
                                                        {builtin::numberedDoes, 3}});
  if (!predicate.name.isBuiltin())
    return false;
  const auto *known = std::ranges::find(untimed, predicate.name, &Predicate::name);
  if (known == untimed.end())
    return false;
  const bool stamped = stage == Stage::Stamped;
  if (stamped && predicate.name == builtin::does)
    return predicate.arity != known->arity + 1;
  return predicate.arity != known->arity && !(stamped && predicate.arity == known->arity + 1);
}

/// The checks that every stage shares.
std::optional<Violation> verifyRules(const Program &program) {
  const auto checkArities = [&](const Rule &rule) {
    const auto isWrong = [&](const Atom &atom) {
      return hasWrongArity(atom.predicate(), program.stage);
    };
    return faultOfAtom(rule, isWrong, "has the wrong number of arguments");
  };
  const PredicateSet goalHeads = headsIn(program, {Section::Goal});
  const auto checkGoalReads = [&](const Rule &rule) {
    const auto isWrong = [&](const Atom &read) {
      return rule.section != Section::Goal && goalHeads.contains(read.predicate());
    };
    return faultOfRead(rule, isWrong, "is derived by a goal rule and read by another rule");
  };
  std::optional<Decided> decided;
  const auto checkConditions = [&](const Rule &rule) -> Fault {
    for (const Atom &condition : conditionsOf(rule)) {
      if (!decided)
        decided.emplace(program);
      if (!decided->contains(condition.predicate()))
        return faultAbout(condition.predicate(), "is a condition that the grounder cannot decide");
    }
    return std::nullopt;
  };
  return checkRules(program, {checkShape, checkSafety, checkPrimes, checkArities, checkGoalReads,
                              checkConditions});
}

std::optional<Violation> verifyFunctions(const Program &program, const PredicateSet &timed) {
  PredicateSet declared;
  for (const Function &function : program.functions) {
    const auto violation = [&](std::string_view message) {
      return Violation{fmt::format("function `{}` {}", toText(function.predicate()), message),
                       function.origin};
    };
    const auto isTimedSet = [&](Name set) { return timed.contains({set, 1}); };
    if (!declared.insert(function.predicate()).second)
      return violation("is declared twice");
    if (isTimedSet(function.range) || std::ranges::any_of(function.domain, isTimedSet))
      return violation("has a domain or range that is not static");
    if (function.defaultValue && !function.defaultValue->isGround())
      return violation("has a variable in its default");
  }
  return std::nullopt;
}

Fault checkStaticRule(const Rule &rule, const PredicateSet &timed) {
  if (rule.section != Section::Static)
    return std::nullopt;
  if (mentionsNow(rule))
    return "a static rule uses `$t`";
  return faultOfAtom(
      rule, [&](const Atom &atom) { return timed.contains(atom.predicate()); },
      "is timed but stands in a static rule");
}

/// The predicates that belong to states, and not to transitions alone.
PredicateSet statePredicates(const Program &program) {
  PredicateSet used;
  for (const Rule &rule : program.rules)
    forEachAtom(rule, [&](const Atom &atom) {
      if (atom.primed || rule.section != Section::Transition)
        used.insert(atom.predicate());
    });
  return used;
}

std::optional<Violation> verifySections(const Program &program) {
  const PredicateSet timed = timedPredicates(program);
  if (auto violation = verifyFunctions(program, timed))
    return violation;
  const PredicateSet ofStates = statePredicates(program);
  const auto checkTransitionHead = [&](const Rule &rule) -> Fault {
    if (rule.section == Section::Transition && rule.head && !rule.head->primed &&
        ofStates.contains(rule.head->predicate()))
      return faultAbout(rule.head->predicate(), "belongs to a state, so this head needs a prime");
    return std::nullopt;
  };
  if (program.stage == Stage::Lowered)
    return checkRules(program, {checkTransitionHead});
  const auto checkStatic = [&](const Rule &rule) { return checkStaticRule(rule, timed); };
  const auto checkTimeless = [&](const Rule &rule) -> Fault {
    if (program.policy == ActionPolicy::Timeless && rule.section != Section::Static)
      return "a program without time has a rule that is not static";
    return std::nullopt;
  };
  return checkRules(program, {checkTransitionHead, checkStatic, checkTimeless});
}

/// How many steps after `$t` an atom lies, if its last argument says so.
std::optional<int> stepOffset(const Atom &atom) {
  if (atom.arguments().empty())
    return std::nullopt;
  const Term time = atom.arguments().back();
  if (time == builtin::now)
    return 0;
  if (!time.isOperation() || time.arguments()[0] != builtin::now ||
      !time.arguments().back().isInteger())
    return std::nullopt;
  const int steps = time.arguments().back().value();
  if (time.op() == Operator::Subtract)
    return -steps;
  return time.op() == Operator::Add ? std::optional(steps) : std::nullopt;
}

/// Each ground atom must be defined in one step, and before or in the step that reads it.
std::optional<Violation> verifySteps(const Program &program) {
  std::unordered_map<Predicate, int> headOffsets;
  const auto checkHead = [&](const Rule &rule) -> Fault {
    if (rule.section == Section::Static)
      return mentionsNow(rule) ? Fault("a base rule uses `$t`") : std::nullopt;
    if (!rule.head)
      return std::nullopt;
    const Predicate head = rule.head->predicate();
    if (!occursIn(builtin::now, rule.head->term))
      return faultAbout(head, "lacks `$t`, so each step would define it again");
    if (const auto offset = stepOffset(*rule.head))
      if (headOffsets.try_emplace(head, *offset).first->second != *offset)
        return faultAbout(head, "has heads at different distances from `$t`");
    return std::nullopt;
  };
  const auto isEarly = [&](const Atom &read) {
    const auto defined = headOffsets.find(read.predicate());
    return defined != headOffsets.end() && stepOffset(read) > defined->second;
  };
  const auto checkReads = [&](const Rule &rule) {
    return faultOfRead(rule, isEarly, "is read before the step that defines it");
  };
  if (auto violation = checkRules(program, {checkHead}))
    return violation;
  return checkRules(program, {checkReads});
}

Fault checkPart(const Rule &rule) {
  if (rule.section == Section::Initial || rule.section == Section::Transition)
    return "a stamped program has an initial rule or a transition";
  return std::nullopt;
}

} // namespace

std::optional<Violation> verify(const Program &program) {
  if (auto violation = verifyRules(program))
    return violation;
  if (program.stage < Stage::Stamped)
    return verifySections(program);
  if (auto violation = checkRules(program, {checkPart}))
    return violation;
  return hasBuiltinNow(program) ? verifySteps(program) : std::nullopt;
}

} // namespace al2lp
