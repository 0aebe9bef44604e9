#include "Gdl/Alternatives.h"

#include <algorithm>

namespace al2lp::gdl {
namespace {

struct Expansion {
  static Expansion none() { return {}; }
  static Expansion always() { return {{Alternative()}}; }
  static Expansion of(Condition condition) { return {{{condition}}}; }

  void disjoin(Expansion other) {
    std::ranges::move(other.alternatives, std::back_inserter(alternatives));
  }

  void conjoin(const Expansion &other) {
    std::vector<Alternative> product;
    const auto extend = [&](Alternative start, const Alternative &rest) {
      start.insert(start.end(), rest.begin(), rest.end());
      product.push_back(std::move(start));
    };
    // The last extension takes the start itself, which keeps a long conjunction linear.
    for (Alternative &start : alternatives) {
      for (std::size_t index = 0; index + 1 < other.alternatives.size(); ++index)
        extend(start, other.alternatives[index]);
      if (!other.alternatives.empty())
        extend(std::move(start), other.alternatives.back());
    }
    alternatives = std::move(product);
  }

  std::vector<Alternative> alternatives;
};

/// The size of an `Expansion`, without making it. An empty `or` counts as one alternative, since
/// what comes before it is multiplied out all the same.
struct Size {
  static Size none() { return {0, 0, 0}; }
  static Size always() { return {1, 0, 0}; }
  static Size of(Condition /*condition*/) { return {1, 1, 1}; }

  void disjoin(Size other) {
    *this = {alternatives + other.alternatives, literals + other.literals, written + other.written};
  }

  void conjoin(Size other) {
    const double factor = std::max(other.alternatives, 1.0);
    *this = {std::min(alternatives * factor, ceiling),
             std::min((literals * factor) + (other.literals * alternatives), ceiling),
             written + other.written};
  }

  static constexpr double ceiling = 1e100;
  double alternatives;
  double literals;
  double written;
};

template <class Result> Result expand(const Expression &formula, bool negated);

template <class Result> Result expandAll(std::span<const Expression> formulas, bool negated) {
  Result result = Result::always();
  for (const Expression &formula : formulas)
    result.conjoin(expand<Result>(formula, negated));
  return result;
}

template <class Result> Result expand(const Expression &formula, bool negated) {
  if (!isConnective(formula))
    return Result::of({&formula, negated});
  if (formula.is(keyword::negation))
    return expand<Result>(formula.arguments.front(), !negated);
  if (formula.is(keyword::conjunction) != negated)
    return expandAll<Result>(formula.arguments, negated);
  Result result = Result::none();
  for (const Expression &operand : formula.arguments)
    result.disjoin(expand<Result>(operand, negated));
  return result;
}

} // namespace

bool isConnective(const Expression &formula) {
  return formula.is(keyword::negation) || formula.is(keyword::conjunction) ||
         formula.is(keyword::disjunction);
}

std::vector<Alternative> alternativesOf(std::span<const Expression> formulas) {
  return expandAll<Expansion>(formulas, false).alternatives;
}

double literalsAddedBy(std::span<const Expression> formulas) {
  const auto size = expandAll<Size>(formulas, false);
  return size.alternatives - 1 + size.literals - size.written;
}

} // namespace al2lp::gdl
