#include "Fal/Tree/ValueSet.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace al2lp::fal {
namespace {

constexpr std::size_t shownMemberLimit = 8;
constexpr std::size_t mergeRatio = 16;
/// Past this size, it is not worth copying a set to take one constant out.
constexpr std::size_t narrowedConstantLimit = 64;

/// Far quicker than the order of the text.
constexpr auto byIdentity = [](Name left, Name right) {
  return std::less()(&left.text(), &right.text());
};

bool lists(std::span<const Name> constants, Name name) {
  return std::ranges::binary_search(constants, name, byIdentity);
}

/// The intervals that reach `value` or lie above it.
std::span<const Interval> reaching(std::span<const Interval> intervals, std::int64_t value) {
  return {std::ranges::lower_bound(intervals, value, {}, &Interval::high), intervals.end()};
}

bool covers(std::span<const Interval> intervals, Interval part) {
  const auto rest = reaching(intervals, part.high);
  return !rest.empty() && rest.front().low <= part.low;
}

template <class Operation> Interval corners(Interval left, Interval right, Operation operation) {
  const auto [low, high] =
      std::minmax({operation(left.low, right.low), operation(left.low, right.high),
                   operation(left.high, right.low), operation(left.high, right.high)});
  return {low, high};
}

Interval magnitudes(Interval values) {
  return {std::max<std::int64_t>({0, values.low, -values.high}),
          std::max(-values.low, values.high)};
}

Interval remainders(Interval dividends, Interval divisors) {
  if (dividends.low == dividends.high && divisors.low == divisors.high)
    return corners(dividends, divisors, std::modulus());
  const std::int64_t largest = magnitudes(divisors).high - 1;
  return {std::clamp<std::int64_t>(dividends.low, -largest, 0),
          std::clamp<std::int64_t>(dividends.high, 0, largest)};
}

ValueSet resultsOfDivision(Operator op, Interval dividends, Interval divisors) {
  std::vector<Interval> results;
  for (const Interval side : {Interval{divisors.low, std::min<std::int64_t>(divisors.high, -1)},
                              Interval{std::max<std::int64_t>(divisors.low, 1), divisors.high}})
    if (side.low <= side.high)
      results.push_back(op == Operator::Divide ? corners(dividends, side, std::divides())
                                               : remainders(dividends, side));
  return {std::move(results), {}};
}

} // namespace

ValueSet::ValueSet(std::vector<Interval> intervals, std::vector<Name> constants) {
  Members built;
  std::erase_if(intervals, [](Interval interval) { return interval.low > interval.high; });
  std::ranges::sort(intervals, {}, &Interval::low);
  for (const Interval interval : intervals) {
    if (!built.intervals.empty() && interval.low <= built.intervals.back().high + 1)
      built.intervals.back().high = std::max(built.intervals.back().high, interval.high);
    else
      built.intervals.push_back(interval);
  }
  std::ranges::sort(constants, byIdentity);
  constants.erase(std::ranges::unique(constants).begin(), constants.end());
  built.constants = std::move(constants);

  built.size = std::ssize(built.constants);
  for (const auto [low, high] : built.intervals) {
    built.size += high - low + 1;
    built.hash = (built.hash * 31 + low) * 1000003 + high;
  }
  for (const Name constant : built.constants)
    built.hash = built.hash * 31 + constant.hash();
  if (built.size > 0)
    members = std::make_shared<const Members>(std::move(built));
}

ValueSet::ValueSet(Term value)
    : ValueSet(value.isInteger() ? between(value.value(), value.value())
                                 : ValueSet({}, {value.name()})) {}

const ValueSet &ValueSet::integers() {
  static const ValueSet all = between(-largestInteger, largestInteger);
  return all;
}

ValueSet ValueSet::unionOf(std::span<const ValueSet> sets) {
  if (sets.size() == 1)
    return sets.front();
  std::vector<Interval> intervals;
  std::vector<Name> constants;
  for (const ValueSet &set : sets) {
    std::ranges::copy(set.intervals(), std::back_inserter(intervals));
    std::ranges::copy(set.constants(), std::back_inserter(constants));
  }
  return {std::move(intervals), std::move(constants)};
}

ValueSet ValueSet::asSort(Name name) const {
  ValueSet named = *this;
  named.sortName = name;
  return named;
}

std::span<const Interval> ValueSet::intervals() const {
  return members ? members->intervals : std::span<const Interval>();
}

std::span<const Name> ValueSet::constants() const {
  return members ? members->constants : std::span<const Name>();
}

std::vector<Name> ValueSet::sortedConstants() const {
  std::vector<Name> sorted(constants().begin(), constants().end());
  std::ranges::sort(sorted);
  return sorted;
}

std::optional<Term> ValueSet::only() const {
  if (size() != 1)
    return std::nullopt;
  return hasIntegers() ? Term::integer(static_cast<std::int32_t>(hull().low))
                       : Term::symbol(constants().front());
}

bool ValueSet::contains(Term value) const {
  return value.isInteger() ? covers(intervals(), {value.value(), value.value()})
                           : lists(constants(), value.name());
}

bool ValueSet::includes(const ValueSet &other) const {
  const auto hasInterval = [&](Interval interval) { return covers(intervals(), interval); };
  const auto hasConstant = [&](Name name) { return lists(constants(), name); };
  // A merge beats a search for each constant when the two are of like size.
  const bool merges = other.constants().size() * mergeRatio > constants().size();
  return members == other.members ||
         (other.size() <= size() && std::ranges::all_of(other.intervals(), hasInterval) &&
          (merges ? std::ranges::includes(constants(), other.constants(), byIdentity)
                  : std::ranges::all_of(other.constants(), hasConstant)));
}

ValueSet ValueSet::operator&(const ValueSet &other) const {
  if (other.size() < size())
    return other & *this;
  if (other.includes(*this))
    return sortName.empty() && size() == other.size() ? other : *this;
  return *this - (*this - other);
}

ValueSet ValueSet::operator-(const ValueSet &other) const {
  std::vector<Interval> kept;
  for (auto [low, high] : intervals()) {
    for (const Interval gap : reaching(other.intervals(), low)) {
      if (gap.low > high)
        break;
      kept.push_back({low, gap.low - 1});
      low = gap.high + 1;
    }
    kept.push_back({low, high});
  }
  std::vector<Name> names;
  std::ranges::copy_if(constants(), std::back_inserter(names),
                       [&](Name name) { return !lists(other.constants(), name); });
  return {std::move(kept), std::move(names)};
}

ValueSet resultsOf(Operator op, const ValueSet &left, const ValueSet &right) {
  if (!left.hasIntegers() || !right.hasIntegers())
    return {};
  switch (op) {
  case Operator::Add:
    return {{corners(left.hull(), right.hull(), std::plus())}, {}};
  case Operator::Subtract:
    return {{corners(left.hull(), right.hull(), std::minus())}, {}};
  case Operator::Multiply:
    return {{corners(left.hull(), right.hull(), std::multiplies())}, {}};
  case Operator::Absolute:
    return {{magnitudes(left.hull())}, {}};
  case Operator::Interval:
    return ValueSet::between(left.hull().low, right.hull().high);
  default:
    return resultsOfDivision(op, left.hull(), right.hull());
  }
}

ValueSet satisfying(const ValueSet &set, Relation relation, Term value) {
  if (relation == Relation::Equal)
    return set & ValueSet(value);
  if (relation == Relation::NotEqual)
    return set.contains(value) && set.constants().size() <= narrowedConstantLimit
               ? set - ValueSet(value)
               : set;
  if (!value.isInteger())
    return {};
  const std::int64_t bound = value.value();
  const int slack = relation == Relation::LessEqual || relation == Relation::GreaterEqual ? 1 : 0;
  return relation == Relation::Less || relation == Relation::LessEqual
             ? set - ValueSet::between(bound + slack, largestInteger)
             : set - ValueSet::between(-largestInteger, bound - slack);
}

ValueSet powersUpTo(std::int64_t limit, std::int64_t base) {
  std::vector<Interval> powers;
  for (std::int64_t power = limit < 0 ? -1 : 1; std::abs(power) <= std::abs(limit); power *= base)
    powers.push_back({power, power});
  return {std::move(powers), {}};
}

Relation converse(Relation relation) {
  switch (relation) {
  case Relation::Less:
    return Relation::Greater;
  case Relation::LessEqual:
    return Relation::GreaterEqual;
  case Relation::Greater:
    return Relation::Less;
  case Relation::GreaterEqual:
    return Relation::LessEqual;
  default:
    return relation;
  }
}

std::string format_as(const ValueSet &set) {
  if (!set.sort().empty())
    return set.sort().text();
  const std::size_t count = set.intervals().size() + set.constants().size();
  const std::vector<Name> constants = set.sortedConstants();
  std::vector<std::string> parts;
  for (std::size_t i = 0; i < std::min(count, shownMemberLimit); ++i) {
    if (i >= set.intervals().size())
      parts.push_back(constants[i - set.intervals().size()].text());
    else if (const auto [low, high] = set.intervals()[i]; low == high)
      parts.push_back(std::to_string(low));
    else
      parts.push_back(fmt::format("{}..{}", low, high));
  }
  return fmt::format("{{{}{}}}", fmt::join(parts, ", "), count > parts.size() ? ", ..." : "");
}

} // namespace al2lp::fal
