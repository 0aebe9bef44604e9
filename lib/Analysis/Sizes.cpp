#include "Analysis/Sizes.h"

#include "Analysis/DependencyGraph.h"
#include "IR/Queries.h"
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
  if (term.isOperation() && parts.back().isInteger()) {
    const double divisor = std::max(1.0, std::abs(static_cast<double>(parts.back().value())));
    if (term.op() == Operator::Modulo)
      return std::min(valuesOf(parts[0], join), divisor);
    if (term.op() == Operator::Divide)
      return std::ceil(valuesOf(parts[0], join) / divisor);
  }
  if (term.isOperation() && term.op() == Operator::Modulo)
    return std::min(valuesOf(parts[0], join), valuesOf(parts[1], join));
  const bool isSum =
      term.isOperation() && (term.op() == Operator::Add || term.op() == Operator::Subtract);
  double values = 1;
  for (const Term part : parts)
    values = isSum ? values + valuesOf(part, join) - 1 : values * valuesOf(part, join);
  return std::min(values, ceiling);
}

/// Where a variable recurs, its smaller set of values is taken to lie within the larger.
void addVariable(Term variable, double values, Sizes::Join &join) {
  const auto [known, isNew] = join.values.try_emplace(variable, values);
  if (!isNew) {
    join.instances /= std::max(known->second, values);
    known->second = std::min(known->second, values);
  }
}

/// One instance in this many passes a test for equality. An equation is taken to fix one variable
/// at most: results of arithmetic are far from evenly spread, and tests ask for the common ones.
double rarityOf(const Comparison &equality, const Sizes::Join &join) {
  const double values = std::max(valuesOf(equality.left, join), valuesOf(equality.right, join));
  if (hasInterval(equality.right) ||
      (!equality.left.isOperation() && !equality.right.isOperation()))
    return values;
  double widest = 1;
  for (const Term variable : variablesOf(equality))
    widest = std::max(widest, valuesOf(variable, join));
  return std::min(values, widest);
}

bool isAssignment(const Comparison &comparison) {
  return comparison.relation == Relation::Equal &&
         (comparison.left.isVariable() || comparison.right.isVariable());
}

void addComparison(const Comparison &comparison, Sizes::Join &join) {
  const auto [left, relation, right] = comparison;
  const double values = valuesOf(right, join);
  if (relation == Relation::NotEqual)
    return;
  if (relation != Relation::Equal)
    join.instances /= 2;
  else if (!left.isVariable() || !join.values.try_emplace(left, values).second)
    join.instances /= rarityOf(comparison, join);
  if (right.isOperation() && right.op() == Operator::Interval)
    join.instances *= values;
}

} // namespace

Sizes::Sizes(const Program &program, const Domains &domains, Fluents fluents, Tests tests)
    : domains(domains), tests(tests) {
  PredicateSet carried;
  for (const Rule &rule : program.rules)
    if (rule.head && rule.head->primed && carried.insert(rule.head->predicate()).second)
      tables[rule.head->predicate()] = fullTable(rule.head->predicate());

  const DependencyGraph graph(program);
  const auto update = [&](Predicate predicate) {
    std::vector<const Rule *> rules;
    for (const std::size_t index : graph.rulesFor(predicate))
      rules.push_back(&program.rules[index]);
    if (!carried.contains(predicate)) {
      estimate(predicate, rules);
    } else if (fluents == Fluents::AsAtFirst) {
      double atoms = 0;
      for (const Rule *rule : rules)
        atoms += rule->section == Section::Transition ? 0 : atomsFrom(*rule);
      if (atoms > 0)
        tables[predicate].atoms = std::min(atoms, fullTable(predicate).atoms);
    }
  };
  // A transition reads the earlier state, which may come later in this order.
  const auto components = graph.components();
  for (int sweep = transitionPredicates(program).empty() ? 1 : 2; sweep > 0; --sweep)
    for (const std::vector<Predicate> &component : components)
      for (int round = graph.isRecursive(component[0]) ? recursionRounds : 1; round > 0; --round)
        std::ranges::for_each(component, update);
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
  std::unordered_map<Term, int> uses;
  forEachTerm(rule, [&](Term outer) {
    if (!outer.isGround())
      forEachSubterm(outer, [&](Term term) { ++uses[term]; });
  });
  Join joined = join(body, [&](Term variable) { return uses[variable] > 1; });
  Table table{valuesOf(rule.head->term, joined), {}};
  for (const Term argument : rule.head->arguments()) {
    table.values.push_back(valuesOf(argument, joined));
    if (argument.isOperation() && argument.op() == Operator::Interval)
      joined.instances *= table.values.back();
  }
  table.atoms = std::min(table.atoms, joined.instances);
  return table;
}

void Sizes::estimate(Predicate predicate, std::span<const Rule *const> rules) {
  Table table{0, std::vector<double>(predicate.arity)};
  for (const Rule *rule : rules) {
    const Table part = tableOf(*rule);
    table.atoms += part.atoms;
    std::ranges::transform(table.values, part.values, table.values.begin(), std::plus());
  }
  double product = 1;
  for (std::size_t index = 0; index < predicate.arity; ++index) {
    // A new predicate has no domain.
    if (const double known = domains.at(argumentOf(predicate, index)).size; known > 0)
      table.values[index] = std::min(table.values[index], known);
    table.values[index] = std::max(table.values[index], 1.0);
    product *= table.values[index];
  }
  table.atoms = std::min({table.atoms, product, ceiling});
  tables[predicate] = std::move(table);
}

void Sizes::define(std::span<const Rule> rules) {
  std::vector<const Rule *> all;
  for (const Rule &rule : rules)
    all.push_back(&rule);
  // Each further round lets the rules read what the others derive.
  for (std::size_t round = std::min<std::size_t>(rules.size(), 3); round > 0; --round)
    estimate(rules.front().head->predicate(), all);
}

void Sizes::defineSet(Name name, double members) { tables[{name, 1}] = {members, {members}}; }

Sizes::Join Sizes::join(std::span<const Literal> body) const {
  return join(body, [](Term /*variable*/) { return true; });
}

Sizes::Join Sizes::join(std::span<const Literal> body,
                        const std::function<bool(Term)> &counts) const {
  Join result;
  for (const Literal &literal : body)
    if (const Atom *atom = positiveAtom(literal); atom != nullptr && !atom->term.isGround()) {
      const Join matches = matchesOf(*atom);
      double combinations = 1;
      for (const Term variable : variablesOf(atom->term))
        if (const auto values = matches.values.find(variable);
            values != matches.values.end() && counts(variable)) {
          combinations *= values->second;
          addVariable(variable, values->second, result);
        }
      result.instances =
          std::min(result.instances * std::min(matches.instances, combinations), ceiling);
    }
  for (const Literal &literal : body)
    if (const auto *comparison = std::get_if<Comparison>(&literal);
        comparison != nullptr && (tests == Tests::Filter || isAssignment(*comparison)))
      addComparison(*comparison, result);
  return result;
}

Sizes::Join Sizes::matchesOf(const Atom &atom) const {
  const auto table = tables.find(atom.predicate());
  if (table == tables.end())
    return {0, {}};
  Join matches{table->second.atoms, {}};
  for (std::size_t index = 0; index < atom.arguments().size(); ++index)
    addMatch(atom.arguments()[index], table->second.values[index], table->second.atoms, matches);
  // Authors ask for constants that do occur, and few atoms have few values.
  if (!matches.values.empty() && table->second.atoms >= 1)
    matches.instances = std::max(matches.instances, 1.0);
  for (auto &[variable, values] : matches.values)
    values = std::max(std::min(values, matches.instances), 1.0);
  return matches;
}

/// Narrows the join by one argument of an atom, which has that many values in its table.
void Sizes::addMatch(Term term, double values, double atoms, Join &join) const {
  values = std::max(std::min(values, atoms), 1.0);
  if (term.isVariable()) {
    addVariable(term, values, join);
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
