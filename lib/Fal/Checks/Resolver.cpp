#include "Fal/Checks/Resolver.h"

#include "Support/Catalogue/Fal.h"
#include "Support/DiagnosticPrinter.h"
#include "Support/Spelling.h"

#include <fmt/format.h>

namespace al2lp::fal {
namespace {

using Kind = Expression::Kind;

SourceRange nameRange(Name name, SourceRange range) {
  return {range.file, range.begin, range.begin + static_cast<std::uint32_t>(name.text().size())};
}

ValueSet combine(Set::Kind kind, const ValueSet &left, const ValueSet &right) {
  if (kind == Set::Kind::Union)
    return ValueSet::unionOf(std::vector{left, right});
  return kind == Set::Kind::Intersection ? left & right : left - right;
}

ValueSet unionOfMembers(const Set &set) {
  std::vector<ValueSet> parts;
  parts.reserve(set.members.size());
  for (const Expression &member : set.members)
    parts.push_back(member.values);
  return ValueSet::unionOf(parts);
}

} // namespace

template <class... Tables>
Diagnostic *Resolver::reportUndeclared(std::string_view what, Name name, SourceRange range,
                                       const Tables &...candidates) {
  if (diagnostics.errorCount() > shownErrorLimit || !reportedNames.emplace(what, name).second)
    return nullptr;
  std::vector<std::string_view> names;
  const auto addNames = [&](const auto &table) {
    for (const auto &entry : table)
      names.push_back(entry.first.text());
  };
  (addNames(candidates), ...);
  Diagnostic &error = diagnostics.report(diag::undeclared, nameRange(name, range), what, name);
  if (const auto nearest = nearestSpelling(name.text(), names))
    error.note({}, fmt::format("did you mean `{}`?", *nearest));
  return error.notes.empty() ? &error : nullptr;
}

void Resolver::reportUndeclaredFunction(Name name, SourceRange range) {
  Diagnostic *error = reportUndeclared("function", name, range, declarations.functions);
  if (const auto constant = declarations.constants.find(name);
      error && constant != declarations.constants.end())
    error->note(constant->second.origin, fmt::format("`{}` is a constant", name));
}

void Resolver::reportRedeclared(std::string_view what, const Identifier &name,
                                SourceRange earlier) {
  diagnostics.report(diag::redeclared, name.range, what, name.name)
      .note(earlier, "the other one is here");
}

void Resolver::enter(Statement &statement) {
  locals = {};
  for (VariableDeclaration &declaration : statement.locals)
    declare(declaration, locals);
  outerVariables = {};
  for (const Expression *variable : variablesOutsideAggregates(statement))
    outerVariables.insert(variable->name);
}

void Resolver::resolve(Expression &expression) {
  if (expression.kind == Kind::Call)
    resolveName(expression, Guess::Constant);
  else if (expression.kind == Kind::Variable)
    resolveVariable(expression);
  else if (expression.kind == Kind::Operation)
    resolveOperation(expression);
  else if (expression.isAggregate())
    resolveAggregate(expression);
}

void Resolver::resolveName(Expression &call, Guess guess) {
  for (Expression &argument : call.arguments)
    resolve(argument);
  const bool isBare = call.arguments.empty() && !call.primed;
  if (declarations.functions.contains(call.name)) {
    const Signature &function = declarations[call];
    if (call.arguments.size() == function.arity())
      call.values = function.range();
    else
      diagnostics
          .report(diag::argumentCount, call.range, call.name, counted(function.arity(), "argument"),
                  call.arguments.size())
          .note(function.name.range, "it is declared here");
  } else if (const auto constant = declarations.constants.find(call.name);
             isBare && constant != declarations.constants.end()) {
    call = valueExpression(constant->second.meaning, call.range);
  } else if (!isBare || guess == Guess::Function) {
    reportUndeclaredFunction(call.name, call.range);
  } else if (Diagnostic *error = reportUndeclared("constant", call.name, call.range,
                                                  declarations.constants, declarations.functions)) {
    error->note({}, declarations.sorts.contains(call.name)
                        ? fmt::format("`{}` is a sort; a variable can run over it", call.name)
                        : "declare it under `instances`, or with `#const`");
  }
}

void Resolver::resolveVariable(Expression &variable) {
  const Table<ValueSet> &table = locals.contains(variable.name) ? locals : declarations.variables;
  if (const auto found = table.find(variable.name); found != table.end())
    variable.values = found->second.meaning;
  else if (Diagnostic *error = reportUndeclared("variable", variable.name, variable.range, locals,
                                                declarations.variables, declarations.constants))
    error->note({}, fmt::format("declare it under `vars`, as in `{} : set.`", variable.name));
}

void Resolver::resolveOperation(Expression &operation) {
  for (Expression &operand : operation.arguments) {
    resolve(operand);
    requireInteger(operand, operation.op == Operator::Interval ? "an interval" : "arithmetic");
  }
  operation.values = resultsOf(operation.op, operation.arguments.front().values,
                               operation.arguments.back().values);
  limitTo32Bits(operation);
}

void Resolver::resolveAggregate(Expression &aggregate) {
  std::vector<const Expression *> own = variablesOutsideAggregates(Inside{aggregate});
  std::erase_if(own,
                [&](const Expression *use) { return !outerVariables.insert(use->name).second; });
  Expression &term = aggregate.arguments.front();
  resolve(term);
  for (Condition &condition : aggregate.conditions)
    resolve(condition);
  std::int64_t instances = 1;
  for (const Expression *variable : own) {
    outerVariables.erase(variable->name);
    aggregate.locals.push_back(variable->name);
    instances = std::min(instances * variable->values.size(), largestInteger + 1);
  }
  if (aggregate.kind != Kind::Count)
    requireInteger(term, "this aggregate");
  if (aggregate.kind == Kind::Min || aggregate.kind == Kind::Max) {
    aggregate.values = term.values & ValueSet::integers();
    return;
  }
  const Interval weights = aggregate.kind == Kind::Count ? Interval{1, 1}
                           : term.values.hasIntegers()   ? term.values.hull()
                                                         : Interval{0, 0};
  aggregate.values = ValueSet::between(std::min<std::int64_t>(weights.low, 0) * instances,
                                       std::max<std::int64_t>(weights.high, 0) * instances);
  limitTo32Bits(aggregate);
}

void Resolver::limitTo32Bits(Expression &expression) {
  if (ValueSet::integers().includes(expression.values))
    return;
  const auto [low, high] = expression.values.hull();
  diagnostics.report(
      diag::integerOverflow, expression.range,
      fmt::format("this can be {}, which does not fit in", high > -low ? high : low));
  expression.values = {};
}

void Resolver::requireInteger(const Expression &term, std::string_view user) {
  if (term.values.hasIntegers() || term.values.empty())
    return;
  Diagnostic &error = diagnostics.report(diag::neverInteger, term.range, user);
  if (term.kind != Kind::Value)
    error.note({}, fmt::format("its values are in `{}`", term.values));
}

void Resolver::requireInSet(const Expression &term, const Signature &function,
                            std::size_t position) {
  const ValueSet &set = function.sets[position];
  if (!term.isGround() || set.includes(term.values) || (set.empty() && diagnostics.hasErrors()))
    return;
  const Term value = *term.values.only();
  const std::string role = position == function.arity() ? "the range"
                           : function.arity() == 1      ? "the domain"
                                                        : fmt::format("argument {}", position + 1);
  diagnostics
      .report(diag::outsideSet, term.range,
              value.isInteger() ? std::to_string(value.value()) : value.name().text(), set, role,
              function.name.name)
      .note(function.name.range, "it is declared here");
}

void Resolver::resolve(Set &set) {
  checkSort(set);
  for (Expression &member : set.members)
    resolve(member);
  for (Set &operand : set.operands)
    resolve(operand);
  if (set.operands.empty() && std::ranges::all_of(set.members, &Expression::isGround))
    set.fixed = evaluate(set);
  else if (!set.operands.empty() && set.operands[0].fixed && set.operands[1].fixed)
    set.fixed =
        limited(combine(set.kind, *set.operands[0].fixed, *set.operands[1].fixed), set.range);
}

void Resolver::checkSort(const Set &set) {
  if (set.kind != Set::Kind::Sort || declarations.sorts.contains(set.sort))
    return;
  if (Diagnostic *error = reportUndeclared("sort", set.sort, set.range, declarations.sorts))
    error->note({}, "give it members under `instances`, or add the file that does");
}

void Resolver::resolve(Condition &condition) {
  if (condition.kind == Condition::Kind::Truth)
    return resolveTruth(condition);
  for (Expression &term : condition.terms) {
    resolve(term);
    if (condition.relation != Relation::Equal && condition.relation != Relation::NotEqual)
      requireInteger(term, "an order comparison");
  }
  for (Set &set : condition.sets)
    resolve(set);
}

void Resolver::resolveTruth(Condition &condition) {
  Expression &term = condition.terms.front();
  if (term.kind == Kind::Call)
    resolveName(term, Guess::Function);
  else
    resolve(term);
  if (term.kind != Kind::Call)
    diagnostics.report(diag::notBoolean, term.range, "this");
  else if (!term.values.empty() && !term.values.contains(trueValue) &&
           !term.values.contains(falseValue))
    diagnostics.report(diag::notBoolean, term.range, fmt::format("`{}`", term.name))
        .note(declarations[term].name.range, fmt::format("its range is `{}`", term.values))
        .note({}, "compare it with a value, or test it with `unknown`");
  else
    return;
  condition.terms.back().values = {};
}

std::optional<Term> Resolver::evaluate(Expression &expression, std::string_view role) {
  if (const auto variables = freeVariables(expression); !variables.empty()) {
    diagnostics.report(diag::notConstant, variables.front()->range, role)
        .note({}, "a name that starts with a capital is a variable");
    expression = {.range = expression.range};
    return std::nullopt;
  }
  const std::size_t errors = diagnostics.errorCount();
  resolve(expression);
  const bool isInterval = expression.kind == Kind::Operation && expression.op == Operator::Interval;
  const auto isReported = [&](const Expression *call) {
    return !declarations.functions.contains(call->name) ||
           reportedNames.contains({"constant", call->name});
  };
  if (diagnostics.errorCount() > errors || std::ranges::any_of(callsIn(expression), isReported)) {
    expression.values = {};
  } else if (!expression.isGround() || (expression.values.empty() && !isInterval)) {
    diagnostics.report(diag::notConstant, expression.range, role);
    expression.values = {};
  }
  return expression.values.only();
}

void Resolver::resolveDeclared(Set &set) {
  checkSort(set);
  for (Expression &member : set.members)
    evaluate(member, "a member of a declared set");
  for (Set &operand : set.operands)
    resolveDeclared(operand);
}

ValueSet Resolver::evaluate(const Set &set) {
  if (set.kind == Set::Kind::Sort) {
    const auto sort = declarations.sorts.find(set.sort);
    return sort == declarations.sorts.end() ? ValueSet() : sort->second.meaning;
  }
  return limited(set.kind == Set::Kind::Members
                     ? unionOfMembers(set)
                     : combine(set.kind, evaluate(set.operands[0]), evaluate(set.operands[1])),
                 set.range);
}

ValueSet Resolver::limited(ValueSet set, SourceRange range) {
  if (set.size() <= sortSizeLimit)
    return set;
  diagnostics.report(diag::setTooLarge, range, set.size(), sortSizeLimit);
  return {};
}

void Resolver::declare(VariableDeclaration &declaration, Table<ValueSet> &table) {
  resolveDeclared(declaration.set);
  const ValueSet members = evaluate(declaration.set);
  for (const Identifier &name : declaration.names) {
    const auto &[meaning, origin] = table.try_emplace(name.name, members, name.range).first->second;
    if (meaning != members)
      reportRedeclared("variable", name, origin);
  }
}

} // namespace al2lp::fal
