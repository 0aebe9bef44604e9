#include "Passes/Common/Helpers.h"

#include "IR/Builtins.h"
#include "IR/Queries.h"
#include "IR/Substitution.h"
#include "IR/Text.h"
#include "IR/Walk.h"

#include <algorithm>

namespace al2lp {
namespace {

std::string canonicalText(Rule rule) {
  const std::vector<Term> variables = variablesOf(rule);
  const std::vector<Term> numbered = numberedVariables(variables.size());
  Substitution numbering;
  for (std::size_t index = 0; index < variables.size(); ++index)
    numbering.emplace(variables[index], numbered[index]);
  substitute(rule, numbering);
  return std::to_string(static_cast<int>(rule.section)) + toText(rule);
}

} // namespace

Helpers::Helpers(const Program &program, NameSupply &names)
    : names(names), timed(timedPredicates(program)), betweenStates(transitionPredicates(program)) {}

bool Helpers::isStatic(const Literal &literal) const {
  bool result = !occursIn(builtin::now, literal);
  forEachAtom(literal,
              [&](const Atom &read) { result = result && !timed.contains(read.predicate()); });
  return result;
}

Section Helpers::sectionFor(const Rule &user, const Rule &helper) const {
  if (std::ranges::all_of(helper.body, [&](const Literal &literal) { return isStatic(literal); }))
    return Section::Static;
  bool needsBothStates = false;
  forEachReadAtom(helper, [&](const Atom &read) {
    needsBothStates = needsBothStates || read.primed || betweenStates.contains(read.predicate());
  });
  return user.section == Section::Transition && !needsBothStates ? Section::Always : user.section;
}

Atom Helpers::define(const Rule &user, std::span<const Term> arguments, std::vector<Literal> body,
                     std::string_view name, std::string_view note, std::vector<Rule> &rules) {
  Rule rule{.head = atom(Name("helper"), arguments), .body = std::move(body)};
  rule.section = sectionFor(user, rule);
  const auto [entry, isNew] = defined.try_emplace(canonicalText(rule));
  if (!isNew)
    return atom(entry->second, arguments);

  entry->second = names.fresh(name);
  rule.head = atom(entry->second, arguments);
  rule.origin = user.origin;
  rule.note = Name(note);
  if (rule.section != Section::Static)
    timed.insert(rule.head->predicate());
  if (rule.section == Section::Transition)
    betweenStates.insert(rule.head->predicate());
  return *rules.emplace_back(std::move(rule)).head;
}

} // namespace al2lp
