#pragma once

#include "Ground/Ledger.h"

#include <span>

namespace al2lp::ground {

/// The primal simplex method on a dense tableau, for small linear programs whose unknowns are free
/// and may all be zero. It never leaves the feasible region, so it may be stopped at any time, and
/// each objective starts from the solution of the one before.
///
/// It computes in floating point, with slightly loosened bounds. Callers must check what it gives.
class Simplex {
public:
  /// Pairs of an unknown and its coefficient.
  using Terms = std::vector<std::pair<std::size_t, double>>;
  /// The terms add up to no more than the bound, which is not negative.
  struct Constraint {
    Terms terms;
    double bound;
  };

  Simplex(std::size_t unknowns, std::span<const Constraint> constraints);

  /// Takes a weight for each unknown, and returns a value for each.
  std::vector<double> maximise(std::span<const double> weights, Budget &budget);

private:
  [[nodiscard]] std::span<double> row(std::size_t index) {
    return std::span(tableau).subspan(index * width, width);
  }
  [[nodiscard]] bool isSlack(std::size_t name) const { return name >= width; }
  [[nodiscard]] std::size_t enteringColumn() const;
  /// Returns whether the objective may rise further.
  bool step(Budget &budget);
  void pivot(std::size_t leaving, std::size_t entering, Budget &budget);

  std::size_t width;
  /// Each row says that its basic variable is its value less its entries times the others.
  std::vector<double> tableau;
  std::vector<double> values;
  /// The unknowns are numbered first, and then the slack of each constraint.
  std::vector<std::size_t> basic;
  std::vector<std::size_t> nonbasic;
  std::vector<double> gains;
  /// Devex estimates of the length of each column's edge, squared.
  std::vector<double> lengths;
  /// The entries of the entering column that are not zero.
  Terms column;
};

} // namespace al2lp::ground
