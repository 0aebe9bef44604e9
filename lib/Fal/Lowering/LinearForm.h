#pragma once

#include "Fal/Checks/Declarations.h"

namespace al2lp::fal {

/// Up to this span of values, a sum's value is found by trying each.
inline constexpr std::int64_t smallSpan = 1024;

/// The functions whose values the grounder works out: statics that rest on no choice and no cycle.
class Tables {
public:
  Tables() = default;
  Tables(const Tree &tree, const Declarations &declarations);

  /// Whether it calls only tables.
  [[nodiscard]] bool decide(const Expression &term) const;
  /// At most how many values a solver can choose from, for one instance of the term.
  [[nodiscard]] std::int64_t choicesOf(const Expression &term) const;

private:
  std::unordered_set<Name> names;
};

struct Multiple {
  const Expression *term;
  std::int64_t factor = 1;

  /// What it lies between.
  [[nodiscard]] Interval hull() const;
};

/// A term as multiples of counts and sums, plus multiples of other terms. Those counts and sums
/// need no value of their own: a solver can add up their instances.
struct LinearForm {
  std::vector<Multiple> sums = {};
  std::vector<Multiple> rest = {};

  void add(Multiple multiple, const Tables &tables);
  /// Whether each of the two lists adds up within 32 bits, in any order.
  [[nodiscard]] bool fits() const;
};

/// Whether it is a count or a sum that is better left to the solver than to the grounder.
bool isSolverSum(const Expression &term, const Tables &tables);

/// What any of the multiples add up to.
Interval hullOfSums(std::span<const Multiple> multiples);

/// The first use of each variable that an aggregate runs over.
std::vector<const Expression *> localsOf(const Expression &aggregate);

/// The size of the product of their sets, up to `largestInteger`.
std::int64_t instancesOf(std::span<const Expression *const> variables);

/// What one instance of a count or a sum can add, 0 included.
Interval weightsOf(Multiple sum);

} // namespace al2lp::fal
