#include "Analysis/Sizes.h"

#include "Analysis/DependencyGraph.h"
#include "Analysis/Literals.h"
#include "IR/Walk.h"

#include <algorithm>
#include <cmath>

namespace al2lp {
namespace {

/// Stands in for the size of a domain that is not known.
constexpr double unknownSize = 100;
constexpr double ceiling = 1e100;
/// A recursive predicate is estimated by this many rounds of its rules.
constexpr int recursionRounds = 12;

double sizeOf(const Domain &domain) {
  return std::isinf(domain.size) ? std::max(unknownSize, static_cast<double>(domain.shapes.size()))
                                 : std::clamp(domain.size, 1.0, ceiling);
}

double valuesOf(Term term, const Sizes::Join &join) {
  if (term.isVariable()) {
    const auto known = join.values.find(term);
    return known == join.values.end() ? unknownSize : known->second;
  }
  const auto parts = term.arguments();
  if (term.isOperation() && term.op() == Operator::Interval)
    return parts[0].isInteger() && parts[1].isInteger()
               ? std::max(1.0, 1.0 + parts[1].value() - parts[0].value())
               : unknownSize;
  const bool isSum =
      term.isOperation() && (term.op() == Operator::Add || term.op() == Operator::Subtract);
  double values = 1;
  for (const Term part : parts)
    values = isSum ? values + valuesOf(part, join) - 1 : values * valuesOf(part, join);
  return std::min(values, ceiling);
}

void addComparison(const Comparison &comparison, Sizes::Join &join) {
  const auto [left, relation, right] = comparison;
  const double values = valuesOf(right, join);
  if (relation == Relation::NotEqual)
    return;
  if (relation != Relation::Equal)
    join.instances /= 2;
  else if (!left.isVariable() || !join.values.try_emplace(left, values).second)
    join.instances /= std::max(valuesOf(left, join), values);
  if (right.isOperation() && right.op() == Operator::Interval)
    join.instances *= values;
}

} // namespace

Sizes::Sizes(const Program &program, const Domains &domains) : domains(domains) {
  // Over time, a fluent may come to fill its domains.
  PredicateSet fluents;
  for (const Rule &rule : program.rules)
    if (rule.head && rule.head->primed && fluents.insert(rule.head->predicate()).second)
      tables[rule.head->predicate()] = fullTable(rule.head->predicate());

  const DependencyGraph graph(program);
  for (const std::vector<Predicate> &component : graph.components())
    for (int round = graph.isRecursive(component[0]) ? recursionRounds : 1; round > 0; --round)
      for (const Predicate predicate : component)
        if (!fluents.contains(predicate))
          tables[predicate] = tableOf(predicate, program, graph.rulesFor(predicate));
}

Sizes::Table Sizes::fullTable(Predicate predicate) const {
  Table table{1, {}};
  for (std::size_t index = 0; index < predicate.arity; ++index) {
    table.values.push_back(sizeOf(domains.at(argumentOf(predicate, index))));
    table.atoms = std::min(table.atoms * table.values.back(), ceiling);
  }
  return table;
}

Sizes::Table Sizes::tableOf(const Rule &rule) const {
  std::vector<Literal> body = rule.body;
  for (const Atom &condition : rule.choice.value_or(Choice()).conditions)
    body.emplace_back(positive(condition));
  Join joined = join(body);
  Table table{valuesOf(rule.head->term, joined), {}};
  for (const Term argument : rule.head->arguments()) {
    table.values.push_back(valuesOf(argument, joined));
    if (argument.isOperation() && argument.op() == Operator::Interval)
      joined.instances *= table.values.back();
  }
  table.atoms = std::min(table.atoms, joined.instances);
  return table;
}

Sizes::Table Sizes::tableOf(Predicate predicate, const Program &program,
                            std::span<const std::size_t> rules) const {
  Table table{0, std::vector<double>(predicate.arity)};
  for (const std::size_t index : rules) {
    const Table part = tableOf(program.rules[index]);
    table.atoms += part.atoms;
    std::ranges::transform(table.values, part.values, table.values.begin(), std::plus());
  }
  double product = 1;
  for (std::size_t index = 0; index < predicate.arity; ++index) {
    const double known = domains.at(argumentOf(predicate, index)).size;
    table.values[index] = std::max(std::min(table.values[index], known), 1.0);
    product *= table.values[index];
  }
  table.atoms = std::min({table.atoms, product, ceiling});
  return table;
}

void Sizes::define(const Rule &rule) { tables[rule.head->predicate()] = tableOf(rule); }

void Sizes::defineSet(Name name, double members) { tables[{name, 1}] = {members, {members}}; }

Sizes::Join Sizes::join(std::span<const Literal> body) const {
  Join result;
  for (const Literal &literal : body)
    if (const Atom *atom = positiveAtom(literal))
      addAtom(*atom, result);
  for (const Literal &literal : body)
    if (const auto *comparison = std::get_if<Comparison>(&literal))
      addComparison(*comparison, result);
  return result;
}

void Sizes::addAtom(const Atom &atom, Join &join) const {
  const auto table = tables.find(atom.predicate());
  if (table == tables.end()) {
    join.instances = 0;
    return;
  }
  const double before = join.instances;
  join.instances *= table->second.atoms;
  for (std::size_t index = 0; index < atom.arguments().size(); ++index)
    addMatch(atom.arguments()[index], table->second.values[index], table->second.atoms, join);
  // Authors test what tends to hold, so a test seldom removes as much as chance would.
  if (atom.term.isGround())
    join.instances = before;
  join.instances = std::min(join.instances, ceiling);
}

/// Narrows the join by one argument of an atom, which has that many values in its table.
void Sizes::addMatch(Term term, double values, double atoms, Join &join) const {
  values = std::max(std::min(values, atoms), 1.0);
  if (term.isVariable()) {
    const auto [known, isNew] = join.values.try_emplace(term, values);
    if (!isNew) {
      join.instances /= std::max(known->second, values);
      known->second = std::min(known->second, values);
    }
  } else if (!term.isSymbol() || term.isGround()) {
    join.instances /= values;
  } else {
    double ofShape = 1;
    for (std::size_t index = 0; index < term.arguments().size(); ++index) {
      const double inner = sizeOf(domains.at(argumentOf(term, index)));
      ofShape *= inner;
      addMatch(term.arguments()[index], inner, atoms, join);
    }
    join.instances *= std::min(ofShape / values, 1.0);
  }
}

} // namespace al2lp
