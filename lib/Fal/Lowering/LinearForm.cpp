#include "Fal/Lowering/LinearForm.h"

#include "Support/Graph.h"

namespace al2lp::fal {
namespace {

using Kind = Expression::Kind;

bool fitsIn32Bits(Interval values) {
  return values.low >= -largestInteger && values.high <= largestInteger;
}

Interval withZero(Interval values) {
  return {std::min<std::int64_t>(values.low, 0), std::max<std::int64_t>(values.high, 0)};
}

/// The parts that a multiple is the sum of, or none if it is not linear.
std::vector<Multiple> partsOf(Multiple multiple) {
  const auto &[term, factor] = multiple;
  if (term->kind != Kind::Operation)
    return {};
  const Expression *left = &term->arguments.front();
  const Expression *right = &term->arguments.back();
  if (term->op == Operator::Add || term->op == Operator::Subtract)
    return {{left, factor}, {right, term->op == Operator::Add ? factor : -factor}};
  if (left->isGround())
    std::swap(left, right);
  if (term->op != Operator::Multiply || !right->isGround())
    return {};
  const std::int64_t product = Multiple{right, factor}.hull().low;
  if (product == 0 || std::abs(product) > largestInteger)
    return {};
  return {{left, product}};
}

} // namespace

Tables::Tables(const Tree &tree, const Declarations &declarations) {
  Graph readers(declarations.signatures.size());
  std::vector<std::size_t> open;
  for (const Statement &statement : tree.statements) {
    if (!statement.head)
      continue;
    const Expression &head = statement.head->terms.front();
    if (!statement.head->isEquality())
      open.push_back(declarations.indexOf(head));
    for (const Expression *call : callsIn(statement))
      if (call != &head)
        readers[declarations.indexOf(*call)].push_back(declarations.indexOf(head));
  }
  const Cycles cycles(readers);
  for (std::size_t i = 0; i < readers.size(); ++i)
    if (cycles.onCycle[i] || declarations.signatures[i].kind != FunctionKind::Static)
      open.push_back(i);
  const std::vector<bool> isOpen = reachableFrom(readers, std::move(open));
  for (std::size_t i = 0; i < readers.size(); ++i)
    if (!isOpen[i])
      names.insert(declarations.signatures[i].name.name);
}

bool Tables::decide(const Expression &term) const {
  return std::ranges::all_of(callsIn(term),
                             [&](const Expression *call) { return names.contains(call->name); });
}

std::int64_t Tables::choicesOf(const Expression &term) const {
  const std::int64_t all = std::min(term.values.size(), largestInteger);
  if (term.isAggregate())
    return decide(term) ? 1 : all;
  if (term.kind == Kind::Call && !names.contains(term.name))
    return all;
  std::int64_t choices = 1;
  for (const Expression &argument : term.arguments)
    choices = std::min(choices * choicesOf(argument), all);
  return choices;
}

Interval Multiple::hull() const {
  if (!term->values.hasIntegers())
    return {0, 0};
  const auto [low, high] = term->values.hull();
  return factor < 0 ? Interval{high * factor, low * factor} : Interval{low * factor, high * factor};
}

void LinearForm::add(Multiple multiple, const Tables &tables) {
  if (isSolverSum(*multiple.term, tables))
    return sums.push_back(multiple);
  const std::size_t sumCount = sums.size();
  const std::size_t restCount = rest.size();
  if (const std::vector<Multiple> parts = partsOf(multiple);
      std::ranges::all_of(parts, fitsIn32Bits, &Multiple::hull))
    for (const Multiple part : parts)
      add(part, tables);
  // A term without a sum stays in one piece.
  if (sums.size() == sumCount) {
    rest.resize(restCount);
    rest.push_back(multiple);
  }
}

bool LinearForm::fits() const {
  return fitsIn32Bits(hullOfSums(sums)) && fitsIn32Bits(hullOfSums(rest));
}

bool isSolverSum(const Expression &term, const Tables &tables) {
  if (term.kind != Kind::Count && term.kind != Kind::Sum)
    return false;
  return term.values.size() <= smallSpan || !tables.decide(term);
}

Interval hullOfSums(std::span<const Multiple> multiples) {
  Interval all{0, 0};
  for (const Multiple multiple : multiples) {
    const auto [low, high] = withZero(multiple.hull());
    all = {all.low + low, all.high + high};
  }
  return all;
}

std::vector<const Expression *> localsOf(const Expression &aggregate) {
  std::vector<const Expression *> variables = variablesOutsideAggregates(Inside{aggregate});
  std::erase_if(variables, [&](const Expression *variable) {
    return std::ranges::count(aggregate.locals, variable->name) == 0;
  });
  return variables;
}

std::int64_t instancesOf(std::span<const Expression *const> variables) {
  std::int64_t instances = 1;
  for (const Expression *variable : variables)
    instances = std::min(instances * variable->values.size(), largestInteger);
  return instances;
}

Interval weightsOf(Multiple sum) {
  return withZero(sum.term->kind == Kind::Count
                      ? Interval{sum.factor, sum.factor}
                      : Multiple{&sum.term->arguments.front(), sum.factor}.hull());
}

} // namespace al2lp::fal
