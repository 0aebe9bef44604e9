// The values of aggregates. A count or a small sum is the solvers' own aggregate, which they try at
// each value. A larger sum is a running total, which takes only values that some instances add up
// to. A least or greatest value is one that occurs and that no other beats.

#include "Fal/Lowering/Lowering.h"

namespace al2lp::fal {
namespace {

using Kind = Expression::Kind;

/// Up to this span of values, a chain passes on that a value is beaten. Past it, pairs are
/// compared.
constexpr std::int64_t chainLimit = 4096;

} // namespace

Term Lowering::requireInstance(Body &body, const Expression &aggregate) {
  for (const Expression *variable : freeVariables(Inside{aggregate}))
    valueOf(body, *variable);
  const Expression &term = aggregate.arguments.front();
  const Term value = aggregate.kind == Kind::Count ? valueOf(body, term) : integerOf(body, term);
  for (const Condition &condition : aggregate.conditions)
    require(body, condition);
  return value;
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
  const Multiple whole{&aggregate};
  const Summands summands = summandsOf({&whole, 1});
  if (aggregate.kind == Kind::Sum && aggregate.values.size() > smallSpan &&
      !tables.decide(aggregate))
    return defineRunningTotal(total, aggregate, summands);
  Body body = bodyFor(total);
  Aggregate sum = summands.sumIn(body);
  sum.result = body.freshVariable("Total");
  sum.lower = integer(aggregate.values.hull().low);
  sum.upper = integer(aggregate.values.hull().high);
  body.add(sum);
  define(total, std::move(body), total(*sum.result));
}

void Lowering::defineRunningTotal(Helper &total, const Expression &aggregate,
                                  const Summands &summands) {
  Body scope = blank;
  const std::vector<Term> variables = summands.variablesIn(scope);
  const Term weight = variables.back();
  const std::vector<const Expression *> locals = localsOf(aggregate);
  std::vector<Literal> numbering{positive(summands.list(variables))};
  Term number = integer(0);
  for (std::size_t i = 0; i < locals.size(); ++i) {
    const Term rank = scope.freshVariable("Rank");
    numbering.emplace_back(positive(atom(sets.ranksOf(locals[i]->values), {variables[i], rank})));
    number = i == 0 ? rank : times(locals[i]->values.size(), number) + rank;
  }
  Helper adds = newHelperLike("adds", total);
  define(adds, adds(std::vector{number, weight}), std::move(numbering));

  const Term place = scope.freshVariable("Place");
  const Term next = place + integer(1);
  const Term last = integer(instancesOf(locals));
  const Term sum = scope.freshVariable("Total");
  const Literal isAdded = positive(adds(std::vector{place, weight}));
  Helper present = newHelperLike("adds_something", total);
  define(present, present(place), {isAdded});

  Helper running = newHelperLike("running_total", total);
  const auto before = [&](Term at, Term value) { return running(std::vector{at, value}); };
  define(running, bodyFor(running), before(integer(0), integer(0)));
  define(running, before(next, sum + weight), {positive(before(place, sum)), isAdded});
  define(running, before(next, sum),
         {positive(before(place, sum)), negative(present(place)),
          Comparison{place, Relation::Less, last}});
  define(total, total(sum), {positive(before(last, sum))});
}

void Lowering::defineExtreme(Helper &extreme, const Expression &aggregate) {
  const bool least = aggregate.kind == Kind::Min;
  const ValueSet &values = aggregate.values;
  Helper candidate = newHelper("candidate", freeVariables(aggregate));
  Body instance = bodyFor(candidate);
  const Term term = requireInstance(instance, aggregate);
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
