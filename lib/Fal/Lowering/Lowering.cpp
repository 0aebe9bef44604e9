#include "Fal/Lowering/Lowering.h"

#include "Fal/Lowering/Overflow.h"
#include "IR/Builtins.h"
#include "IR/Queries.h"
#include "IR/Walk.h"

#include <utility>

namespace al2lp::fal {
namespace {

/// The atom of a statement that needs no body. Large programs consist mostly of these.
std::optional<Atom> plainFact(const Statement &statement) {
  if (!statement.head || !statement.head->isEquality() || !statement.body.empty() ||
      !statement.step.empty() || statement.namesAction)
    return std::nullopt;
  const Expression &call = statement.head->terms.front();
  std::vector<Term> arguments;
  arguments.reserve(call.arguments.size() + 1);
  const auto add = [&](const Expression &term) {
    if (term.kind == Expression::Kind::Value)
      arguments.push_back(*term.values.only());
    return term.kind == Expression::Kind::Value;
  };
  if (!std::ranges::all_of(call.arguments, add) || !add(statement.head->terms.back()))
    return std::nullopt;
  return Atom{Term::symbol(call.name, arguments), call.primed};
}

} // namespace

Lowering::Lowering(const Declarations &declarations)
    : declarations(declarations), sets(declarations, names) {}

Program Lowering::run(const Tree &tree, std::vector<const Statement *> &idle) {
  program.stage = Stage::Sectioned;
  program.greatestCost = 0;
  program.policy = !declarations.hasTime() ? ActionPolicy::Timeless
                   : tree.concurrent       ? ActionPolicy::Concurrent
                                           : ActionPolicy::AtMostOne;
  reach = reachOf(tree, declarations);
  tables = Tables(tree, declarations);
  declareFunctions();
  for (const Statement &current : tree.statements) {
    if (const std::optional<Atom> fact = plainFact(current)) {
      program.rules.push_back({.section = current.section, .head = fact, .origin = current.range});
      continue;
    }
    lower(current);
    if (!applies)
      idle.push_back(&current);
  }
  std::vector<Rule> facts = sets.takeRules();
  program.rules.insert(program.rules.begin(), std::make_move_iterator(facts.begin()),
                       std::make_move_iterator(facts.end()));
  return std::move(program);
}

void Lowering::declareFunctions() {
  for (const Signature &signature : declarations.signatures)
    names.reserve(signature.name.name);
  for (const Signature &signature : declarations.signatures) {
    Function function{.name = signature.name.name,
                      .kind = signature.kind,
                      .defaultValue = signature.defaultValue,
                      .shown = signature.shown,
                      .origin = signature.name.range};
    for (std::size_t i = 0; i < signature.arity(); ++i)
      function.domain.push_back(sets.membersOf(signature.sets[i]));
    function.range = sets.membersOf(signature.range());
    if (signature.kind != FunctionKind::Static)
      timed.insert(function.name);
    program.functions.push_back(std::move(function));
  }
}

void Lowering::lower(const Statement &current) {
  statement = &current;
  applies = false;
  blank = {};
  blank.reach = reach;
  walk(current, [&](const Expression &part) {
    if (part.kind == Expression::Kind::Variable)
      blank.written.insert(Term::variable(part.name));
    return true;
  });
  Body body = blank;
  for (const Expression *variable : freeVariables(current))
    valueOf(body, *variable);
  for (const Expression &step : current.step) {
    const Term number = *step.values.only();
    const bool needsStep = current.namesAction || current.section == Section::Transition;
    const Relation tooEarly = needsStep ? Relation::LessEqual : Relation::Less;
    program.rules.push_back({.section = Section::Goal,
                             .body = {Comparison{builtin::now, tooEarly, number}},
                             .origin = current.range});
    body.add(Comparison{builtin::now, Relation::Equal, number});
  }
  for (const Condition &condition : current.body)
    require(body, condition);

  if (current.head) {
    const Expression &target = current.head->terms.front();
    const Atom call = callOf(body, target);
    for (std::size_t i = 0; i < call.arguments().size(); ++i)
      body.requireIn(call.arguments()[i], declarations[target].sets[i]);
    if (current.head->isEquality())
      lowerAssignment(std::move(body), call, *current.head);
    else
      lowerChoice(std::move(body), call, *current.head);
  } else if (!current.cost.empty()) {
    lowerCost(std::move(body));
  } else if (current.required.empty()) {
    emit(std::move(body));
  } else {
    Body trigger = body;
    Rule headless;
    applies = simplify(trigger, headless).has_value();
    for (const Condition &condition : current.required) {
      Body violation = body;
      refute(violation, condition);
      emit(std::move(violation));
    }
  }
}

void Lowering::lowerAssignment(Body body, Atom call, const Condition &head) {
  const ValueSet &range = declarations[head.terms.front()].range();
  const Term value = valueOf(body, head.terms.back());
  if (range.includes(head.terms.back().values))
    return emit(std::move(body), call.extended(value));
  Body outside = body;
  outside.memberships.push_back({value, range, true});
  body.requireIn(value, range);
  emit(std::move(body), call.extended(value));
  emit(std::move(outside));
}

void Lowering::lowerChoice(Body body, Atom call, const Condition &head) {
  const Expression &target = head.terms.front();
  const ValueSet &range = declarations[target].range();
  const Set &set = head.sets.front();
  const Term value = body.freshVariable(target.name.text());
  if (set.fixed) {
    const ValueSet options = *set.fixed & range;
    if (options.empty())
      emit(std::move(body));
    else if (const auto only = options.only())
      emit(std::move(body), call.extended(*only));
    else
      emit(std::move(body), call.extended(value),
           Choice{{atom(sets.membersOf(options), {value})}, 1, 1});
    return;
  }
  // A function has one value at most, so it is enough to demand one of the set.
  blank.written.insert(value);
  Body optional = body;
  requireMember(optional,
                {.kind = Expression::Kind::Variable, .name = value.name(), .values = range}, set);
  emit(std::move(optional), call.extended(value), Choice());
  refute(body, head);
  emit(std::move(body));
}

/// Each instance of a sum is a cost of its own, so that the sum needs no value.
void Lowering::lowerCost(Body body) {
  LinearForm form;
  form.add({&statement->cost.front()}, tables);
  std::vector<Term> amounts;
  amounts.reserve(form.rest.size());
  for (const auto [term, factor] : form.rest)
    amounts.push_back(times(factor, integerOf(body, *term)));
  const std::vector<const Expression *> shared = freeVariables(*statement);
  for (std::size_t i = 0; i < amounts.size(); ++i)
    emitCost(body, amounts[i], form.rest[i].hull(), shared);
  for (const Multiple sum : form.sums) {
    Body paying = body;
    const Term value = requireInstance(paying, *sum.term);
    const bool counts = sum.term->kind == Expression::Kind::Count;
    std::vector<const Expression *> variables = shared;
    std::ranges::copy(localsOf(*sum.term), std::back_inserter(variables));
    emitCost(std::move(paying), counts ? integer(sum.factor) : times(sum.factor, value),
             weightsOf(sum), variables);
  }
}

void Lowering::emitCost(Body body, Term amount, Interval amounts,
                        const std::vector<const Expression *> &variables) {
  std::vector<Term> arguments{amount};
  for (const Expression *variable : variables)
    arguments.push_back(Term::variable(variable->name));
  const Atom cost = atom(names.fresh("cost"), arguments);
  const std::size_t ruleCount = program.rules.size();
  emit(std::move(body), cost);
  if (program.rules.size() == ruleCount)
    return;
  program.minimized.push_back(cost.predicate());
  // No grounder lists enough costs to come near this, and it keeps the sums from overflowing.
  constexpr std::int64_t ceiling = std::int64_t{1} << 60;
  const auto [low, high] = amounts;
  const std::int64_t instances = instancesOf(variables);
  program.leastCost =
      std::max(program.leastCost + (std::min<std::int64_t>(low, 0) * instances), -ceiling);
  program.greatestCost =
      std::min(program.greatestCost + (std::max<std::int64_t>(high, 0) * instances), ceiling);
}

void Lowering::emit(Body body, std::optional<Atom> head, std::optional<Choice> choice) {
  std::optional<Rule> rule = close(
      std::move(body), {statement->section, head, {}, std::move(choice), statement->range}, sets);
  if (!rule)
    return;
  if (statement->namesAction && statement->section == Section::Always &&
      std::ranges::none_of(rule->body, [&](const Literal &read) { return impliesActing(read); }))
    rule->body.emplace_back(positive(atom(builtin::acting)));
  program.rules.push_back(std::move(*rule));
  applies = true;
}

bool Lowering::impliesActing(const Literal &literal) const {
  const Atom *read = positiveAtom(literal);
  if (read == nullptr)
    return false;
  const auto found = declarations.functions.find(read->term.name());
  if (found == declarations.functions.end())
    return false;
  const Signature &function = declarations.signatures[found->second.meaning];
  const Term value = read->arguments().back();
  return function.kind == FunctionKind::Action &&
         (!function.defaultValue || (value.isValue() && value != function.defaultValue));
}

Atom Lowering::Helper::operator()(std::span<const Term> more) const {
  std::vector<Term> arguments = shared;
  arguments.insert(arguments.end(), more.begin(), more.end());
  return atom(name, arguments);
}

Lowering::Helper Lowering::newHelper(std::string_view hint,
                                     const std::vector<const Expression *> &variables) {
  Helper helper{names.fresh(hint), {}, {}};
  for (const Expression *variable : variables) {
    if (std::ranges::count(helper.shared, Term::variable(variable->name)) > 0)
      continue;
    helper.shared.push_back(Term::variable(variable->name));
    helper.columns.push_back(variable->values);
  }
  return helper;
}

Lowering::Helper Lowering::newHelperLike(std::string_view hint, const Helper &model) {
  return {names.fresh(hint), model.shared, model.columns};
}

Body Lowering::bodyFor(const Helper &helper) const {
  Body body = blank;
  body.written.insert(helper.shared.begin(), helper.shared.end());
  for (std::size_t i = 0; i < helper.shared.size(); ++i)
    body.requireIn(helper.shared[i], helper.columns[i]);
  return body;
}

void Lowering::define(Helper &helper, Body body, Atom head) {
  if (std::optional<Rule> rule = close(std::move(body), {.head = head}, sets))
    define(helper, *rule->head, std::move(rule->body));
}

void Lowering::define(Helper &helper, Atom head, std::vector<Literal> body) {
  Rule rule{.head = head, .body = std::move(body), .origin = statement->range};
  helper.defined = true;
  forEachReadAtom(rule, [&](const Atom &read) {
    if (timed.contains(read.term.name()))
      timed.insert(helper.name);
  });
  helper.rules.push_back(program.rules.size());
  program.rules.push_back(std::move(rule));
  // All rules of a helper stand in one section.
  if (timed.contains(helper.name))
    for (const std::size_t index : std::exchange(helper.rules, {}))
      program.rules[index].section = statement->section;
}

void Lowering::read(Body &body, const Helper &helper, std::optional<Term> value,
                    const ValueSet &values) {
  body.impossible |= !helper.defined;
  body.parts.push_back({positive(value ? helper(*value) : helper()), helper.columns});
  if (value)
    body.parts.back().columns.push_back(values);
}

void Lowering::readNegated(Body &body, const Helper &helper, std::optional<Term> value) {
  if (helper.defined)
    body.add(negative(value ? helper(*value) : helper()));
}

} // namespace al2lp::fal
