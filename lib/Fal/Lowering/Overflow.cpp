#include "Fal/Lowering/Overflow.h"

#include "IR/Arithmetic.h"
#include "IR/Substitution.h"
#include "IR/Walk.h"

namespace al2lp::fal {
namespace {

/// `slope * X + offset`.
struct Line {
  std::int64_t slope;
  std::int64_t offset;
};

/// The term multiplied out, if each of its operations has an integer on one side.
std::optional<Line> lineOf(Term term) {
  if (!term.isOperation())
    return term.isVariable() ? std::optional(Line{1, 0}) : std::nullopt;
  const bool startsWithNumber = term.arguments().front().isInteger();
  const Term number = startsWithNumber ? term.arguments().front() : term.arguments().back();
  const Term other = startsWithNumber ? term.arguments().back() : term.arguments().front();
  const std::optional<Line> line = number.isInteger() ? lineOf(other) : std::nullopt;
  if (!line)
    return std::nullopt;
  switch (term.op()) {
  case Operator::Add:
    return Line{line->slope, line->offset + number.value()};
  case Operator::Subtract:
    return startsWithNumber ? Line{-line->slope, number.value() - line->offset}
                            : Line{line->slope, line->offset - number.value()};
  case Operator::Multiply:
    return Line{line->slope * number.value(), line->offset * number.value()};
  default:
    return std::nullopt;
  }
}

} // namespace

/// Where the halves differ, the right side is too small to matter. Where they do not, the
/// remainders decide.
Comparison byHalves(const Comparison &test) {
  const Term two = integer(2);
  const Term halves = test.left / two - test.right / two;
  return {halves, test.relation,
          (test.right % two - test.left % two) / (absolute(halves) + integer(1))};
}

std::int64_t reachOf(const Tree &tree, const Declarations &declarations) {
  std::int64_t reach = 0;
  const auto meet = [&](const ValueSet &values) {
    if (values.hasIntegers())
      reach = std::max({reach, -values.hull().low, values.hull().high});
  };
  for (const Signature &function : declarations.signatures)
    std::ranges::for_each(function.sets, meet);
  for (const auto &[name, sort] : declarations.sorts)
    meet(sort.meaning);
  for (const Statement &statement : tree.statements)
    walk(statement, [&](const Expression &part) {
      meet(part.values);
      return true;
    });
  return reach;
}

/// The solution for the value V is `(V - offset) / slope`. It is wrong if `slope * X` overflows,
/// and the division crashes if it is that of the least 32-bit integer by -1.
Term withoutSolving(Term term, const Possible &possible, std::int64_t reach) {
  const std::optional<Line> line = term.isOperation() ? lineOf(term) : std::nullopt;
  if (!line)
    return term;
  const Term variable = variablesOf(term).front();
  const ValueSet scaled = resultsOf(Operator::Multiply, possible.at(variable),
                                    ValueSet::between(line->slope, line->slope));
  const bool mayCrash = line->slope == -1 && std::abs(line->offset) + reach > largestInteger;
  if (!mayCrash && std::abs(line->slope) <= largestInteger && ValueSet::integers().includes(scaled))
    return term;
  return substitute(term, {{variable, variable / integer(1)}});
}

} // namespace al2lp::fal
