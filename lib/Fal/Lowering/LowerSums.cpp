// A comparison of counts and sums becomes one aggregate, over a helper with an atom for each value
// of each instance. The solvers add the weights of all those atoms in 32 bits, though only one of
// each instance can hold. So the aggregate takes the first of these forms whose weights fit:
//
//   1. The values themselves.
//   2. Their binary digits, which weigh at most twice an instance's greatest value together.
//   3. Two words. The lowest four digits are added apart, and the carry is worked out bit by bit.
//
// No form has a choice, so each state still follows from the actions.

#include "Fal/Lowering/Lowering.h"

#include <array>
#include <bit>

namespace al2lp::fal {
namespace {

using Kind = Expression::Kind;

/// The solvers also add the bound to the weights, so each gets half of the integers.
constexpr std::int64_t weightLimit = std::int64_t{1} << 30;
/// The unit of the high word.
constexpr std::int64_t radix = 16;
constexpr std::int64_t byteRadix = 256;
/// The carries leave room for so many instances, though a sparse sum's sets may allow far more.
/// Each bit of a carry copies the low word, so to fill them all takes more atoms than a solver has.
constexpr std::int64_t mostSummandsInWords = std::int64_t{1} << 23;

/// Tells apart the atoms of a word that have the same weight.
enum class Source : std::uint8_t { Digit, Carry, Reached, Passed };

Term tag(Source source) { return integer(static_cast<std::int64_t>(source)); }

/// The weight of all binary digits that a number up to `greatest` can have.
std::int64_t allDigits(std::int64_t greatest) {
  return static_cast<std::int64_t>(std::bit_ceil(static_cast<std::uint64_t>(greatest) + 1)) - 1;
}

/// The nearest number within the weight limit, which no sum of weights reaches.
Term clamped(Term bound) {
  const Term limit = integer(weightLimit);
  return bound - absolute(bound / limit) * (bound % limit);
}

Aggregate bounded(Aggregate sum, Relation relation, Term bound) {
  sum.negated =
      relation == Relation::NotEqual || relation == Relation::Less || relation == Relation::Greater;
  if (relation != Relation::LessEqual && relation != Relation::Greater)
    sum.lower = bound;
  if (relation != Relation::GreaterEqual && relation != Relation::Less)
    sum.upper = bound;
  return sum;
}

} // namespace

Lowering::Summands Lowering::summandsOf(std::span<const Multiple> sums) {
  const bool counts =
      sums.size() == 1 && sums.front().term->kind == Kind::Count && sums.front().factor == 1;
  std::vector<const Expression *> shared;
  std::vector<Name> keys;
  for (const Multiple sum : sums) {
    std::ranges::copy(freeVariables(*sum.term), std::back_inserter(shared));
    if (sum.term->locals.size() > keys.size())
      keys = sum.term->locals;
  }
  if (sums.size() > 1)
    keys.emplace_back("Sum");
  Summands summands{newHelper(counts ? "counted" : "summed", shared), keys, !counts};

  for (std::size_t index = 0; index < sums.size(); ++index) {
    const auto [aggregate, factor] = sums[index];
    std::vector<Term> own(keys.size(), integer(std::ssize(sums) - 1 - static_cast<int>(index)));
    std::ranges::transform(aggregate->locals, own.begin(),
                           [](Name local) { return Term::variable(local); });
    Body inner = bodyFor(summands.list);
    const Term value = requireInstance(inner, *aggregate);
    if (!counts)
      own.push_back(aggregate->kind == Kind::Count ? integer(factor) : times(factor, value));
    define(summands.list, std::move(inner), summands.list(own));

    const auto [low, high] = weightsOf(sums[index]);
    const std::int64_t instances = instancesOf(localsOf(*aggregate));
    const std::int64_t choices =
        aggregate->kind == Kind::Count ? 1 : tables.choicesOf(aggregate->arguments.front());
    summands.instances += instances;
    summands.weights = {std::min(summands.weights.low, low), std::max(summands.weights.high, high)};
    summands.weightOfValues += instances * std::min(choices * std::max(-low, high), weightLimit);
    summands.weightOfDigits += instances * (allDigits(-low) + allDigits(high));
  }
  return summands;
}

std::vector<Term> Lowering::Summands::variablesIn(Body &body) const {
  std::vector<Term> variables;
  variables.reserve(keys.size() + 1);
  for (const Name key : keys)
    variables.push_back(body.freshVariable(key.text()));
  if (isWeighted)
    variables.push_back(body.freshVariable("Weight"));
  return variables;
}

Aggregate Lowering::Summands::sumIn(Body &body) const {
  const std::vector<Term> variables = variablesIn(body);
  return {.atom = list(variables), .weight = isWeighted ? variables.back() : integer(1)};
}

bool Lowering::Summands::fit() const { return weightOfValues < weightLimit; }

/// Going by way of bytes takes a few rules for each value, and not one for each of its digits.
Lowering::Summands Lowering::digitsOf(const Summands &values) {
  Body scope = blank;
  const std::vector<Term> variables = values.variablesIn(scope);
  const Term whole = variables.back();
  const Term unit = scope.freshVariable("Unit");
  const auto withWeight = [&](const Helper &list, Term weight) {
    return list(std::span(variables).first(values.keys.size())).extended(weight);
  };
  const auto isUnit = [&](const ValueSet &units) {
    return positive(atom(sets.membersOf(units), {unit}));
  };
  const auto [low, high] = values.weights;

  Helper bytes = newHelperLike("summed_byte", values.list);
  const Term byte = whole / unit % integer(byteRadix);
  define(bytes, withWeight(bytes, byte * unit),
         {positive(values.list(variables)), isUnit(powersUpTo(std::max(-low, high), byteRadix)),
          Comparison{byte, Relation::NotEqual, integer(0)}});

  Summands digits = values;
  digits.list = newHelperLike("summed_digit", values.list);
  digits.weightOfValues = values.weightOfDigits;
  const std::array powers{powersUpTo(high, 2), powersUpTo(low, 2)};
  define(digits.list, withWeight(digits.list, unit),
         {positive(bytes(variables)), isUnit(ValueSet::unionOf(powers)),
          Comparison{whole / unit % integer(2), Relation::Greater, integer(0)}});
  return digits;
}

/// With the sum as `radix * H + L` and the bound as `radix * B + R`, both remainders from 0, the
/// two compare as `2 * H + [L >= R] + [L > R]` and `2 * B + 1` do.
Aggregate Lowering::compareInWords(Body &body, const Summands &digits, Relation relation,
                                   Term bound, const ValueSet &remainders) {
  Body scope = blank;
  const std::vector<Term> variables = digits.variablesIn(scope);
  const Term weight = variables.back();
  const Term remainder = scope.freshVariable("Remainder");
  const Literal isDigit = positive(digits.list(variables));
  const Literal isRemainder = positive(atom(sets.membersOf(remainders), {remainder}));
  const auto entry = [&](const Helper &word, Source source, Term amount) {
    std::vector<Term> keys(digits.keys.size(), integer(0));
    if (source == Source::Digit)
      std::ranges::copy_n(variables.begin(), std::ssize(keys), keys.begin());
    return word(keys).extended(tag(source)).extended(amount);
  };
  Summands low = digits;
  low.keys.emplace_back("Source");
  Summands high = low;
  low.list = newHelperLike("low_word", digits.list);
  high.list = newHelperLike("high_word", digits.list);
  high.list.shared.push_back(remainder);
  high.list.columns.push_back(remainders);
  define(low.list, entry(low.list, Source::Digit, weight),
         {isDigit, Comparison{absolute(weight), Relation::Less, integer(radix)}});
  define(
      high.list, entry(high.list, Source::Digit, weight / integer(radix / 2)),
      {isDigit, isRemainder, Comparison{absolute(weight), Relation::GreaterEqual, integer(radix)}});

  // The low word borrows from the high one, so that it is never negative.
  const std::int64_t borrowed = digits.weights.low < 0 ? digits.instances : 0;
  const auto whereLowReaches = [&](Body inner, Term least) {
    inner.add(bounded(low.sumIn(inner), Relation::GreaterEqual, least));
    return inner;
  };
  const auto mostCarried = static_cast<std::uint64_t>(digits.instances + borrowed - 1);
  for (auto bit = static_cast<std::int64_t>(std::bit_floor(mostCarried)); bit > 0; bit /= 2) {
    Helper carry = newHelperLike("carry", digits.list);
    define(carry, whereLowReaches(bodyFor(carry), integer(radix * (bit - borrowed))), carry());
    define(high.list, entry(high.list, Source::Carry, integer(2 * bit)),
           {positive(carry()), isRemainder});
    Helper left = newHelperLike("low_word", digits.list);
    Body copy = blank;
    const std::vector<Term> any = low.variablesIn(copy);
    define(left, left(any), {positive(low.list(any))});
    define(left, entry(left, Source::Carry, integer(-radix * bit)), {positive(carry())});
    low.list = std::move(left);
  }
  for (const Source source : {Source::Reached, Source::Passed}) {
    const std::int64_t margin = (source == Source::Passed ? 1 : 0) - (radix * borrowed);
    define(high.list, whereLowReaches(bodyFor(high.list), remainder + integer(margin)),
           entry(high.list, source, integer(1)));
  }

  const Term raised = bound % integer(radix) + integer(radix);
  high.list.shared.back() = body.freshVariable("Remainder");
  body.requireIn(high.list.shared.back(), remainders);
  body.add(Comparison{high.list.shared.back(), Relation::Equal, raised % integer(radix)});
  const Term quotient = bound / integer(radix) + raised / integer(radix);
  return bounded(high.sumIn(body), relation, times(2, quotient) + integer((2 * borrowed) - 1));
}

void Lowering::compareSums(Body &body, const LinearForm &difference, Relation relation) {
  std::optional<Term> others;
  Interval bounds{0, 0};
  for (const auto [term, factor] : difference.rest) {
    const Term part = times(-factor, integerOf(body, *term));
    others = others ? *others + part : part;
    const auto [low, high] = Multiple{term, -factor}.hull();
    bounds = {bounds.low + low, bounds.high + high};
  }
  const Term bound = others.value_or(integer(0));
  if (const auto [low, high] = hullOfSums(difference.sums);
      relation == Relation::Equal && high - low <= smallSpan && bound.isVariable())
    body.requireIn(bound, ValueSet::between(low, high));

  Summands summands = summandsOf(difference.sums);
  if (!summands.fit())
    summands = digitsOf(summands);
  if (summands.fit()) {
    const bool isFar = std::max(-bounds.low, bounds.high) > weightLimit;
    return body.add(bounded(summands.sumIn(body), relation, isFar ? clamped(bound) : bound));
  }
  summands.instances = std::min(summands.instances, mostSummandsInWords);
  const ValueSet remainders = bounds.low == bounds.high
                                  ? ValueSet(integer(((bounds.low % radix) + radix) % radix))
                                  : ValueSet::between(0, radix - 1);
  body.add(compareInWords(body, summands, relation, bound, remainders));
}

bool Lowering::tryBounds(Body &body, const Expression &left, Relation relation,
                         const Expression &right) {
  if (relation == Relation::NotEqual && right.values.hasConstants())
    return false;
  LinearForm difference;
  difference.add({&left, 1}, tables);
  if (difference.sums.empty())
    return false;
  difference.add({&right, -1}, tables);
  if (!difference.fits() && !isSolverSum(left, tables))
    return false;
  compareSums(body, difference.fits() ? difference : LinearForm{{{&left, 1}}, {{&right, -1}}},
              relation);
  return true;
}

} // namespace al2lp::fal
