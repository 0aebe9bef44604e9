#include "Fal/Lowering/Lowering.h"

#include <utility>

namespace al2lp::fal {
namespace {

using Kind = Expression::Kind;

bool isPlain(const Expression &term) {
  return term.kind == Kind::Variable || term.kind == Kind::Value;
}

bool isPlainCall(const Expression &term) {
  return term.kind == Kind::Call && std::ranges::all_of(term.arguments, isPlain);
}

/// A helper for a test on `term` is named after its function, if it is a call.
std::string hintFor(std::string_view test, const Expression &term) {
  return (term.kind == Kind::Call ? term.name.text() + "_" : "").append(test);
}

} // namespace

Term Lowering::valueOf(Body &body, const Expression &expression) {
  switch (expression.kind) {
  case Kind::Value:
    return *expression.values.only();
  case Kind::Variable:
    body.requireIn(Term::variable(expression.name), expression.values);
    return Term::variable(expression.name);
  case Kind::Operation:
    return valueOfOperation(body, expression);
  case Kind::Call:
    break;
  default:
    return valueOfAggregate(body, expression);
  }
  const Atom call = callOf(body, expression);
  const auto [entry, isNew] = body.callValues.try_emplace(call);
  if (isNew) {
    entry->second = body.freshVariable((call.primed ? "Next_" : "") + expression.name.text());
    body.parts.push_back({positive(call.extended(entry->second)), declarations[expression].sets});
  }
  return entry->second;
}

Term Lowering::integerOf(Body &body, const Expression &expression) {
  const Term value = valueOf(body, expression);
  if (expression.values.hasConstants())
    body.requireIn(value, ValueSet::integers());
  return value;
}

Term Lowering::valueOfOperation(Body &body, const Expression &operation) {
  const Term left = integerOf(body, operation.arguments.front());
  if (operation.op == Operator::Absolute)
    return Term::operation(operation.op, {left});
  const auto operand = divides(operation.op) ? &Lowering::divisorOf : &Lowering::integerOf;
  return Term::operation(operation.op, {left, (this->*operand)(body, operation.arguments.back())});
}

Term Lowering::divisorOf(Body &body, const Expression &expression) {
  Term divisor = integerOf(body, expression);
  // A divisor is written several times, so nested divisions would grow exponentially.
  if (divisor.isOperation()) {
    const Term named = body.freshVariable("Divisor");
    body.requireIn(named, expression.values);
    body.add(Comparison{named, Relation::Equal, std::exchange(divisor, named)});
  }
  if (expression.values.contains(Term::integer(0)))
    body.add(Comparison{divisor, Relation::NotEqual, Term::integer(0)});
  return divisor;
}

Atom Lowering::callOf(Body &body, const Expression &call) {
  std::vector<Term> arguments;
  arguments.reserve(call.arguments.size());
  for (const Expression &argument : call.arguments)
    arguments.push_back(valueOf(body, argument));
  return {Term::symbol(call.name, arguments), call.primed};
}

void Lowering::require(Body &body, const Condition &condition) {
  const Expression &left = condition.terms.front();
  const Expression &right = condition.terms.back();
  const Relation relation = condition.relation;
  if (condition.kind == Condition::Kind::Known) {
    valueOf(body, left);
  } else if (condition.kind == Condition::Kind::Unknown) {
    requireUnknown(body, left);
  } else if (condition.kind == Condition::Kind::Membership) {
    requireMember(body, left, condition.sets.front());
  } else if (!tryBounds(body, left, relation, right) &&
             !tryBounds(body, right, converse(relation), left)) {
    const bool orders = relation != Relation::Equal && relation != Relation::NotEqual;
    const auto side = orders ? &Lowering::integerOf : &Lowering::valueOf;
    body.add(Comparison{(this->*side)(body, left), relation, (this->*side)(body, right)});
  }
}

void Lowering::refute(Body &body, const Condition &condition) {
  const Expression &left = condition.terms.front();
  const Expression &right = condition.terms.back();
  if (condition.kind == Condition::Kind::Unknown) {
    valueOf(body, left);
  } else if (condition.kind == Condition::Kind::Known) {
    requireUnknown(body, left);
  } else if (condition.isEquality() && isPlainCall(left) && isPlain(right)) {
    const Atom call = callOf(body, left);
    body.add(negative(call.extended(valueOf(body, right))));
  } else if (condition.kind == Condition::Kind::Membership) {
    readNegated(body, membershipHelper(left, condition.sets.front()));
  } else {
    Helper met = newHelper(hintFor("met", left), freeVariables(condition));
    Body inner = bodyFor(met);
    require(inner, condition);
    define(met, std::move(inner), met());
    readNegated(body, met);
  }
}

void Lowering::requireUnknown(Body &body, const Expression &term) {
  if (!isPlainCall(term)) {
    Helper known = newHelper(hintFor("known", term), freeVariables(term));
    Body inner = bodyFor(known);
    valueOf(inner, term);
    define(known, std::move(inner), known());
    return readNegated(body, known);
  }
  const Signature &function = declarations[term];
  const bool isStatic = function.kind == FunctionKind::Static;
  Name &name =
      knownPredicates[{term.name, term.primed, isStatic ? Section::Static : statement->section}];
  if (name.empty()) {
    Helper known = newHelper(hintFor("known", term), {});
    Body inner;
    for (std::size_t i = 0; i < function.arity(); ++i)
      known.shared.push_back(inner.freshVariable("X"));
    const Atom call{Term::symbol(term.name, known.shared), term.primed};
    inner.parts.push_back({positive(call.extended(inner.freshVariable("Value"))), function.sets});
    define(known, std::move(inner), known());
    name = known.name;
  }
  body.add(negative(atom(name, callOf(body, term).arguments())));
}

void Lowering::requireMember(Body &body, const Expression &term, const Set &set) {
  if (set.fixed) {
    body.requireIn(valueOf(body, term), *set.fixed);
  } else if (set.members.size() == 1) {
    requireListed(body, term, set.members.front());
  } else if (set.kind == Set::Kind::Intersection) {
    for (const Set &operand : set.operands)
      requireMember(body, term, operand);
  } else if (set.kind == Set::Kind::Difference) {
    requireMember(body, term, set.operands[0]);
    readNegated(body, membershipHelper(term, set.operands[1]));
  } else {
    read(body, membershipHelper(term, set));
  }
}

void Lowering::requireListed(Body &body, const Expression &term, const Expression &member) {
  if (member.kind != Kind::Operation || member.op != Operator::Interval)
    return body.add(Comparison{valueOf(body, term), Relation::Equal, valueOf(body, member)});
  const Term value = integerOf(body, term);
  body.add(Comparison{integerOf(body, member.arguments[0]), Relation::LessEqual, value});
  body.add(Comparison{value, Relation::LessEqual, integerOf(body, member.arguments[1])});
}

Lowering::Helper Lowering::membershipHelper(const Expression &term, const Set &set) {
  std::vector<const Expression *> variables = freeVariables(term);
  std::ranges::copy(freeVariables(set), std::back_inserter(variables));
  Helper helper = newHelper(hintFor("in_set", term), variables);
  defineMembership(helper, term, set);
  return helper;
}

void Lowering::defineMembership(Helper &helper, const Expression &term, const Set &set) {
  if (!set.fixed && set.kind == Set::Kind::Union) {
    for (const Set &operand : set.operands)
      defineMembership(helper, term, operand);
  } else if (!set.fixed && set.kind == Set::Kind::Members) {
    for (const Expression &member : set.members) {
      Body body = bodyFor(helper);
      requireListed(body, term, member);
      define(helper, std::move(body), helper());
    }
  } else {
    Body body = bodyFor(helper);
    requireMember(body, term, set);
    define(helper, std::move(body), helper());
  }
}

} // namespace al2lp::fal
