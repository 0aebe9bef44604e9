#pragma once

#include "IR/Rule.h"

#include <limits>
#include <memory>

namespace al2lp::fal {

/// Integers lie between this and its negation, so each has a negation and an absolute value.
inline constexpr std::int64_t largestInteger = std::numeric_limits<std::int32_t>::max();

struct Interval {
  std::int64_t low;
  std::int64_t high;

  bool operator==(const Interval &) const = default;
};

/// An immutable set of integers and constants. It is cheap to copy, and never enumerates an
/// interval.
class ValueSet {
public:
  ValueSet() = default;
  ValueSet(std::vector<Interval> intervals, std::vector<Name> constants);
  explicit ValueSet(Term value);

  static ValueSet between(std::int64_t low, std::int64_t high) { return {{{low, high}}, {}}; }
  static const ValueSet &integers();
  static ValueSet unionOf(std::span<const ValueSet> sets);

  /// The same set, as the sort `name`. A sort's name plays no part in comparisons.
  [[nodiscard]] ValueSet asSort(Name name) const;
  [[nodiscard]] Name sort() const { return sortName; }

  /// In ascending order; they do not touch.
  [[nodiscard]] std::span<const Interval> intervals() const;
  /// In an order that differs from run to run.
  [[nodiscard]] std::span<const Name> constants() const;
  [[nodiscard]] std::vector<Name> sortedConstants() const;
  [[nodiscard]] bool hasIntegers() const { return !intervals().empty(); }
  [[nodiscard]] bool hasConstants() const { return !constants().empty(); }
  /// From the least to the greatest of its integers. It must have one.
  [[nodiscard]] Interval hull() const { return {intervals().front().low, intervals().back().high}; }

  [[nodiscard]] std::int64_t size() const { return members ? members->size : 0; }
  [[nodiscard]] bool empty() const { return size() == 0; }
  /// Its member, if it has exactly one.
  [[nodiscard]] std::optional<Term> only() const;
  [[nodiscard]] bool contains(Term value) const;
  [[nodiscard]] bool includes(const ValueSet &other) const;

  ValueSet operator&(const ValueSet &other) const;
  ValueSet operator-(const ValueSet &other) const;
  bool operator==(const ValueSet &other) const { return size() == other.size() && includes(other); }
  [[nodiscard]] std::size_t hash() const { return members ? members->hash : 0; }

private:
  struct Members {
    std::vector<Interval> intervals;
    std::vector<Name> constants;
    std::int64_t size = 0;
    std::size_t hash = 0;
  };
  std::shared_ptr<const Members> members;
  Name sortName;
};

inline bool divides(Operator op) { return op == Operator::Divide || op == Operator::Modulo; }

/// A superset of the results of an operator, exact for single operands. It may leave 32 bits.
/// `Absolute` ignores `right`.
ValueSet resultsOf(Operator op, const ValueSet &left, const ValueSet &right);

/// A superset of the members of `set` for which `member relation value` holds. It is exact for
/// one member, except that an order relation keeps constants.
ValueSet satisfying(const ValueSet &set, Relation relation, Term value);

/// The powers of `base`, from 1, that lie between 0 and `limit`, with the sign of `limit`.
ValueSet powersUpTo(std::int64_t limit, std::int64_t base);

/// The relation that holds with its two sides swapped.
Relation converse(Relation relation);

/// As an author would write it, and cut short if it is long.
std::string format_as(const ValueSet &set);

} // namespace al2lp::fal

template <> struct std::hash<al2lp::fal::ValueSet> {
  std::size_t operator()(const al2lp::fal::ValueSet &set) const noexcept { return set.hash(); }
};
