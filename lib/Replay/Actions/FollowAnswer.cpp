#include "Replay/Actions/FollowAnswer.h"

#include "IR/Builtins.h"
#include "IR/Queries.h"
#include "IR/Walk.h"
#include "Passes/Common/FunctionParts.h"

#include <algorithm>
#include <unordered_set>

namespace al2lp {
namespace {

/// `planned(Action, Value, Step)` and `plannedStep(Step)`: the answer's plan.
const Name planned = Name::builtin("planned");
const Name plannedStep = Name::builtin("plannedStep");
/// `claimed(Function, Value)` and `claimed(Function, Value, State)`: the answer's other atoms.
const Name claimed = Name::builtin("claimed");
/// `allowed(Function, Value)`: a value that a shown function may have, by the answer.
const Name allowed = Name::builtin("allowed");

void requireSame(Program &program, Section section, const Atom &shown, const Atom &claim) {
  program.rules.push_back({.section = section, .body = {positive(shown), negative(claim)}});
  program.rules.push_back({.section = section, .body = {positive(claim), negative(shown)}});
}

/// The answer's values are all that a choice is left, which keeps the ground program small.
void narrowChoices(Program &program) {
  std::unordered_set<Name> shown;
  for (const Rule &rule : program.rules)
    if (rule.head && rule.head->term.name() == builtin::value)
      shown.insert(rule.head->arguments().front().name());
  std::unordered_set<Name> narrowed;
  for (Rule &rule : program.rules)
    if (rule.choice && shown.contains(rule.head->term.name())) {
      narrowed.insert(rule.head->term.name());
      const auto arguments = rule.head->arguments();
      const Term subject = rule.head->term.withArguments(arguments.first(arguments.size() - 1));
      rule.choice->conditions.push_back(atom(allowed, {subject, arguments.back()}));
    }
  for (const Function &function : program.functions)
    if (narrowed.contains(function.name) && function.defaultValue) {
      const FunctionParts parts(function);
      program.rules.push_back(
          {.head = atom(allowed, {parts.at(function.name).term, *function.defaultValue}),
           .body = parts.inDomain({})});
    }
}

} // namespace

void requireClaimedValues(Program &program) {
  const Term subject = Term::variable("F");
  const Term value = Term::variable("V");
  narrowChoices(program);
  const Atom claim = atom(claimed, {subject, value});
  program.rules.push_back({.head = atom(allowed, {subject, value}), .body = {positive(claim)}});
  requireSame(program, Section::Static, atom(builtin::value, {subject, value}), claim);
  if (program.policy == ActionPolicy::Timeless)
    return;
  program.timed.push_back({builtin::valueAt, 2});
  requireSame(program, Section::Always, atom(builtin::valueAt, {subject, value}),
              atom(claimed, {subject, value, builtin::now}));
}

void takeActionsFromPlan(Program &program) {
  program.shown.clear();
  program.stage = Stage::Expanded;
  if (program.policy == ActionPolicy::Timeless)
    return;
  const Term action = Term::variable("A");
  const Term value = Term::variable("V");
  std::erase_if(program.rules, [](const Rule &rule) {
    return rule.head && rule.head->term.name() == builtin::legal;
  });
  program.rules.push_back({.section = Section::Always,
                           .head = atom(builtin::does, {action, value}),
                           .body = {positive(atom(planned, {action, value, builtin::now}))}});
  program.rules.push_back({.section = Section::Always,
                           .head = atom(builtin::acting),
                           .body = {positive(atom(plannedStep, {builtin::now}))}});
}

void dropUnreadDefaults(Program &program) {
  std::unordered_map<Predicate, Function *> unread;
  for (Function &function : program.functions)
    if (function.defaultValue &&
        (function.kind == FunctionKind::Static || function.kind == FunctionKind::Event))
      unread.emplace(function.predicate(), &function);
  for (const Rule &rule : program.rules)
    forEachReadAtom(rule, [&](const Atom &mention) {
      const auto found = unread.find(mention.predicate());
      if (found == unread.end())
        return;
      const Term value = mention.arguments().back();
      const Term usual = *found->second->defaultValue;
      const Literal excluded = Comparison{value, Relation::NotEqual, usual};
      if (value == usual || (!value.isValue() && std::ranges::count(rule.body, excluded) == 0))
        unread.erase(found);
    });
  for (const auto &[predicate, function] : unread)
    function->defaultValue.reset();
}

bool hasLongJoin(const Rule &rule) {
  return std::ranges::count_if(rule.body, [](const Literal &literal) {
           const Atom *read = positiveAtom(literal);
           return read != nullptr && !read->term.isGround();
         }) > 2;
}

void dropConstraints(Program &program) {
  std::erase_if(program.rules, [](const Rule &rule) { return rule.isConstraint(); });
  for (Rule &rule : program.rules)
    if (rule.choice)
      rule.choice->upper.reset();
}

std::vector<Term> factsOf(const Answer &answer, std::size_t length) {
  std::vector<Term> facts;
  for (std::size_t i = 0; i < length; ++i) {
    const Term step = Term::integer(static_cast<std::int32_t>(i + 1));
    facts.push_back(Term::symbol(plannedStep, {step}));
    for (const auto &[action, value] : answer.steps[i])
      facts.push_back(Term::symbol(planned, {action, value, step}));
  }
  for (const Term value : answer.values)
    facts.push_back(Term::symbol(claimed, value.arguments()));
  return facts;
}

} // namespace al2lp
