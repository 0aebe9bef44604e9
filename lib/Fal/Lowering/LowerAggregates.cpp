// The values of aggregates. One with a small range is the solvers' own aggregate, tried at each
// value. Any other is ground only at the values that its instances can reach: a count goes up one
// by one, and a sum is a running total. A least or greatest value is one that occurs and that no
// other beats.

#include "Fal/Lowering/Lowering.h"
#include "Fal/Lowering/Overflow.h"

namespace al2lp::fal {
namespace {

using Kind = Expression::Kind;

/// Up to this span of values, a chain passes on that a value is beaten. Past it, blocks do.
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
  if (aggregate.values.size() > smallSpan && !tables.decide(aggregate))
    return aggregate.kind == Kind::Sum ? defineRunningTotal(total, aggregate, summands)
                                       : defineRisingCount(total, aggregate, summands);
  Body body = bodyFor(total);
  Aggregate sum = summands.sumIn(body);
  sum.result = body.freshVariable("Total");
  sum.lower = integer(aggregate.values.hull().low);
  sum.upper = integer(aggregate.values.hull().high);
  body.add(sum);
  define(total, std::move(body), total(*sum.result));
}

void Lowering::defineRisingCount(Helper &total, const Expression &aggregate,
                                 const Summands &summands) {
  Body scope = blank;
  const Term count = scope.freshVariable("Count");
  const Term more = count + integer(1);
  Aggregate enough = summands.sumIn(scope);
  enough.lower = more;
  Helper reached = newHelperLike("at_least", total);
  define(reached, bodyFor(reached), reached(integer(0)));
  define(reached, reached(more),
         {positive(reached(count)),
          Comparison{count, Relation::Less, integer(aggregate.values.hull().high)}, enough});
  define(total, total(count), {positive(reached(count)), negative(reached(more))});
}

/// The places lie in blocks of 1, 2, 4 and so on. A gap is an empty block whose twin is not empty,
/// so the grounder lists only a few gaps for each instance that can hold.
Lowering::Helper Lowering::defineGaps(const Helper &adds, std::int64_t places) {
  Body scope = blank;
  const Term width = scope.freshVariable("Width");
  const Term block = scope.freshVariable("Block");
  const Term one = integer(1);
  const Term two = integer(2);
  Helper filled = newHelperLike("filled_block", adds);
  const Literal isFilled = positive(filled({width, block}));
  // No gap reaches past the end.
  define(filled, bodyFor(filled), filled({one, integer(places)}));
  define(filled, filled({one, block}), {positive(adds({block, scope.freshVariable("Weight")}))});
  define(filled, filled({two * width, block / two}),
         {isFilled, Comparison{width, Relation::LessEqual, integer(places / 2)}});
  Helper gap = newHelperLike("gap", adds);
  const Term twin = block - two * (block % two) + one;
  define(gap, gap({twin * width, width}), {isFilled, negative(filled({width, twin}))});
  return gap;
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
  define(adds, adds({number, weight}), std::move(numbering));

  const std::int64_t places = instancesOf(locals);
  const Helper gap = defineGaps(adds, places);

  const Term place = scope.freshVariable("Place");
  const Term width = scope.freshVariable("Width");
  const Term sum = scope.freshVariable("Total");
  Helper running = newHelperLike("running_total", total);
  const Literal soFar = positive(running({place, sum}));
  define(running, bodyFor(running), running({integer(0), integer(0)}));
  define(running, running({place + integer(1), sum + weight}),
         {soFar, positive(adds({place, weight}))});
  define(running, running({place + width, sum}), {soFar, positive(gap({place, width}))});
  define(total, total(sum), {positive(running({integer(places), sum}))});
}

/// Divided by some power of 2, two different values lie one or two apart. So each value looks only
/// at the blocks beside its own, and not at each other value.
void Lowering::defineBeatenByBlocks(Helper &beaten, const Helper &candidate,
                                    const Expression &aggregate) {
  Body scope = blank;
  const Term value = scope.freshVariable("Value");
  const Term width = scope.freshVariable("Width");
  const auto [low, high] = aggregate.values.hull();
  const Term block = scope.freshVariable("Block");
  const Name widths = sets.membersOf(powersUpTo(std::max(-low, high), 2));
  Helper inBlock = newHelperLike("in_block", candidate);
  const Literal isInBlock = positive(inBlock({value, width, block}));
  define(inBlock, inBlock({value, width, value / width}),
         {positive(candidate(value)), positive(atom(widths, {width}))});
  Helper filled = newHelperLike("filled_block", candidate);
  define(filled, filled({width, block}), {isInBlock});
  Helper outdone = newHelperLike("beaten_block", candidate);
  const bool least = aggregate.kind == Kind::Min;
  for (const int distance : {1, 2}) {
    const Comparison hasRoom{block, least ? Relation::LessEqual : Relation::GreaterEqual,
                             integer((least ? 1 : -1) * (largestInteger - distance))};
    define(outdone, outdone({width, least ? block + integer(distance) : block - integer(distance)}),
           {positive(filled({width, block})), byHalves(hasRoom)});
  }
  define(beaten, beaten(value), {isInBlock, positive(outdone({width, block}))});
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
    defineBeatenByBlocks(beaten, candidate, aggregate);
  }
  readNegated(winner, beaten, value);
  define(extreme, std::move(winner), extreme(value));
}

} // namespace al2lp::fal
