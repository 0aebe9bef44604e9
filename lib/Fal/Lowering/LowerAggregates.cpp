// Counts and sums become the solvers' aggregates over a helper with one atom for each instance.
// A least or greatest value is one that occurs and that no other beats.

#include "Fal/Lowering/Lowering.h"

namespace al2lp::fal {
namespace {

using Kind = Expression::Kind;

/// Up to this span of values, a chain passes on that a value is beaten. Past it, pairs are
/// compared.
constexpr std::int64_t chainLimit = 4096;

Term integer(std::int64_t value) { return Term::integer(static_cast<std::int32_t>(value)); }

} // namespace

Body Lowering::instanceOf(const Helper &helper, const Expression &aggregate, Term &value) {
  Body body = bodyFor(helper);
  for (const Expression *variable : freeVariables(Inside{aggregate}))
    valueOf(body, *variable);
  const Expression &term = aggregate.arguments.front();
  value = aggregate.kind == Kind::Count ? valueOf(body, term) : integerOf(body, term);
  for (const Condition &condition : aggregate.conditions)
    require(body, condition);
  return body;
}

Aggregate Lowering::sumOf(Body &body, const Expression &aggregate) {
  const bool counts = aggregate.kind == Kind::Count;
  Helper instance = newHelper(counts ? "counted" : "summed", freeVariables(aggregate));
  std::vector<Term> own;
  std::vector<Term> renamed;
  for (const Name local : aggregate.locals) {
    own.push_back(Term::variable(local));
    renamed.push_back(body.freshVariable(local.text()));
  }
  Term value;
  Body inner = instanceOf(instance, aggregate, value);
  if (!counts) {
    own.push_back(value);
    renamed.push_back(body.freshVariable("Weight"));
  }
  define(instance, std::move(inner), instance(own));
  return {.atom = instance(renamed), .weight = counts ? Term::integer(1) : renamed.back()};
}

bool Lowering::tryBounds(Body &body, const Expression &aggregate, Relation relation,
                         const Expression &other) {
  if ((aggregate.kind != Kind::Count && aggregate.kind != Kind::Sum) ||
      (relation == Relation::NotEqual && other.values.hasConstants()))
    return false;
  const Term bound = integerOf(body, other);
  if (relation == Relation::Equal)
    body.requireIn(bound, aggregate.values);
  Aggregate sum = sumOf(body, aggregate);
  sum.negated =
      relation == Relation::NotEqual || relation == Relation::Less || relation == Relation::Greater;
  if (relation != Relation::LessEqual && relation != Relation::Greater)
    sum.lower = bound;
  if (relation != Relation::GreaterEqual && relation != Relation::Less)
    sum.upper = bound;
  body.add(std::move(sum));
  return true;
}

Term Lowering::valueOfAggregate(Body &body, const Expression &aggregate) {
  const bool isExtreme = aggregate.kind == Kind::Min || aggregate.kind == Kind::Max;
  const std::string hint = !isExtreme                    ? "total"
                           : aggregate.kind == Kind::Min ? "least"
                                                         : "greatest";
  if (!aggregateValues.contains(&aggregate)) {
    Helper result = newHelper(hint, freeVariables(aggregate));
    if (isExtreme)
      defineExtreme(result, aggregate);
    else
      defineTotal(result, aggregate);
    aggregateValues.emplace(&aggregate, std::move(result));
  }
  const Term value = body.freshVariable(hint);
  read(body, aggregateValues.at(&aggregate), value, aggregate.values);
  return value;
}

void Lowering::defineTotal(Helper &total, const Expression &aggregate) {
  Body body = bodyFor(total);
  Aggregate sum = sumOf(body, aggregate);
  sum.result = body.freshVariable("Total");
  sum.lower = integer(aggregate.values.hull().low);
  sum.upper = integer(aggregate.values.hull().high);
  body.add(sum);
  define(total, std::move(body), total(*sum.result));
}

void Lowering::defineExtreme(Helper &extreme, const Expression &aggregate) {
  const bool least = aggregate.kind == Kind::Min;
  const ValueSet &values = aggregate.values;
  Helper candidate = newHelper("candidate", freeVariables(aggregate));
  Term term;
  Body instance = instanceOf(candidate, aggregate, term);
  define(candidate, std::move(instance), candidate(term));
  if (!candidate.defined)
    return;

  Helper beaten = newHelper("beaten", freeVariables(aggregate));
  Body start = bodyFor(beaten);
  const Term value = start.freshVariable("Value");
  Body winner = start;
  read(winner, candidate, value, values);
  const auto [low, high] = values.hull();
  if (high - low <= chainLimit) {
    const Term next =
        Term::operation(least ? Operator::Add : Operator::Subtract, {value, integer(1)});
    for (const Helper *from : {&candidate, &beaten}) {
      Body link = start;
      read(link, *from, value, ValueSet::between(low, high));
      link.add(Comparison{value, Relation::NotEqual, integer(least ? high : low)});
      define(beaten, std::move(link), beaten(next));
    }
  } else {
    Body pair = winner;
    const Term better = pair.freshVariable("Better");
    read(pair, candidate, better, values);
    pair.add(Comparison{better, least ? Relation::Less : Relation::Greater, value});
    define(beaten, std::move(pair), beaten(value));
  }
  readNegated(winner, beaten, value);
  define(extreme, std::move(winner), extreme(value));
}

} // namespace al2lp::fal
