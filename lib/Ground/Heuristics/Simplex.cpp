#include "Ground/Heuristics/Simplex.h"

#include <cmath>
#include <numeric>
#include <optional>
#include <random>
#include <ranges>

namespace al2lp::ground {
namespace {

constexpr double negligible = 1e-9;
constexpr double smallestPivot = 1e-6;
/// Each bound is loosened by a different amount of about this size, so that no pivot stalls.
constexpr double perturbation = 1e-6;

} // namespace

Simplex::Simplex(std::size_t unknowns, std::span<const Constraint> constraints)
    : width(unknowns), tableau(unknowns * constraints.size()), basic(constraints.size()),
      nonbasic(unknowns) {
  std::ranges::iota(nonbasic, 0);
  std::ranges::iota(basic, unknowns);
  std::minstd_rand random; // NOLINT(*-random-generator-seed): runs must repeat.
  for (const auto &[terms, bound] : constraints) {
    for (const auto &[unknown, coefficient] : terms)
      row(values.size())[unknown] += coefficient;
    const double share = static_cast<double>(random()) / std::minstd_rand::max();
    values.push_back(bound + (perturbation * (1 + share)));
  }
}

std::size_t Simplex::enteringColumn() const {
  std::size_t best = width;
  double steepest = 0;
  for (std::size_t j = 0; j < width; ++j)
    if (const double gain = isSlack(nonbasic[j]) ? gains[j] : std::abs(gains[j]);
        gain > negligible && gain * gain > steepest * lengths[j]) {
      steepest = gain * gain / lengths[j];
      best = j;
    }
  return best;
}

bool Simplex::step(Budget &budget) {
  const std::size_t entering = enteringColumn();
  if (entering == width)
    return false;
  const double direction = gains[entering] > 0 ? 1 : -1;
  std::optional<std::size_t> leaving;
  double nearest = 0;
  column.clear();
  for (std::size_t i = 0; i < values.size(); ++i) {
    const double entry = row(i)[entering];
    if (std::abs(entry) < negligible)
      continue;
    column.emplace_back(i, entry);
    if (!isSlack(basic[i]) || entry * direction < smallestPivot)
      continue;
    if (const double room = std::max(values[i], 0.0) / std::abs(entry);
        !leaving || room < nearest) {
      nearest = room;
      leaving = i;
    }
  }
  if (leaving)
    pivot(*leaving, entering, budget);
  else
    gains[entering] = 0;
  return budget.spend(values.size() + width);
}

void Simplex::pivot(std::size_t leaving, std::size_t entering, Budget &budget) {
  const std::span<double> source = row(leaving);
  const double inverse = 1 / std::exchange(source[entering], 1);
  values[leaving] *= inverse;
  const double gain = std::exchange(gains[entering], 0);
  const double length = std::exchange(lengths[entering], 1);
  std::vector<std::uint32_t> used;
  for (std::uint32_t j = 0; j < width; ++j) {
    source[j] = std::abs(source[j]) < negligible ? 0 : source[j] * inverse;
    if (source[j] == 0)
      continue;
    used.push_back(j);
    gains[j] -= gain * source[j];
    lengths[j] = std::max(lengths[j], source[j] * source[j] * length);
  }
  for (const auto &[i, entry] : column)
    if (i != leaving) {
      const std::span<double> target = row(i);
      target[entering] = 0;
      for (const std::uint32_t j : used)
        target[j] -= entry * source[j];
      values[i] -= entry * values[leaving];
    }
  std::swap(basic[leaving], nonbasic[entering]);
  budget.spend(column.size() * (12 + used.size()) / 4);
}

std::vector<double> Simplex::maximise(std::span<const double> weights, Budget &budget) {
  lengths.assign(width, 1);
  gains.clear();
  for (const std::size_t name : nonbasic)
    gains.push_back(isSlack(name) ? 0 : weights[name]);
  for (std::size_t i = 0; i < basic.size(); ++i)
    if (!isSlack(basic[i]))
      for (auto &&[gain, entry] : std::views::zip(gains, row(i)))
        gain -= weights[basic[i]] * entry;
  budget.spend(width * width / 8);
  while (step(budget)) {
  }
  std::vector<double> solution(width);
  for (const auto &[name, value] : std::views::zip(basic, values))
    if (!isSlack(name))
      solution[name] = value;
  return solution;
}

} // namespace al2lp::ground
