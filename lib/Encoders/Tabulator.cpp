#include "Encoders/Tabulator.h"

#include "IR/Substitution.h"

#include <fmt/format.h>

#include <algorithm>

namespace al2lp::ground {
namespace {

constexpr std::size_t fewestRowsInATable = 3;

void append(std::vector<Term> &row, const Atom &atom) {
  row.insert(row.end(), atom.arguments().begin(), atom.arguments().end());
}

bool bindsVariables(const Literal &literal) {
  const auto &[atom, negated] = std::get<AtomLiteral>(literal);
  return !negated && !atom.term.isGround();
}

} // namespace

// gringo joins next the atom with the smallest share of unbound arguments. It would take every
// combination of a rule's timed atoms before it looked at the table, unless that is padded.
Atom Tabulator::addIndex(const Atom &table) {
  const Term padding = Term::integer(0);
  const Term row = Term::symbol(Name("row"), table.arguments());
  const Atom index = atom(names.fresh(table.term.name().text() + "_index"),
                          {Term::symbol(Name("padded"), {row, padding}), padding});
  indexRules.push_back({.head = index,
                        .body = {positive(table)},
                        .note = Name("Tables again, in a form that the grounder looks up first.")});
  return index;
}

Tabulator::Shape Tabulator::shapeOf(const Head &head, bool isSum) {
  Shape shape{head.section, head.purpose, head.isChoice, head.atom.has_value(), isSum, {}};
  if (head.atom)
    shape.atoms.emplace_back(head.atom->predicate(), head.atom->primed, false);
  return shape;
}

void Tabulator::add(const Head &head, std::vector<AtomLiteral> body) {
  std::ranges::stable_sort(body, {}, [](const AtomLiteral &literal) {
    return std::pair(literal.negated, literal.atom.predicate());
  });
  Shape shape = shapeOf(head, false);
  std::vector<Term> row;
  if (head.atom)
    append(row, *head.atom);
  for (const auto &[atom, negated] : body) {
    shape.atoms.emplace_back(atom.predicate(), atom.primed, negated);
    append(row, atom);
  }
  tables[shape].rules.push_back(std::move(row));
}

void Tabulator::addSum(const Head &head, int bound, std::span<const Atom> atoms,
                       std::span<const int> weights) {
  Shape shape = shapeOf(head, true);
  shape.atoms.emplace_back(atoms.front().predicate(), false, false);
  Table &table = tables[shape];
  const Term number = Term::integer(static_cast<int>(table.rules.size()) + 1);
  table.rules.push_back({number, Term::integer(bound)});
  if (head.atom)
    append(table.rules.back(), *head.atom);
  for (std::size_t i = 0; i < atoms.size(); ++i) {
    table.elements.push_back({number, Term::integer(weights[i])});
    append(table.elements.back(), atoms[i]);
  }
}

Rule Tabulator::ruleOf(const Shape &shape, std::span<const Term> arguments) {
  Rule rule{.section = shape.section, .note = Name(shape.purpose.note)};
  for (const auto &[predicate, primed, negated] : shape.atoms) {
    const Atom filled{Term::symbol(predicate.name, arguments.first(predicate.arity)), primed};
    arguments = arguments.subspan(predicate.arity);
    if (shape.hasHead && !rule.head)
      rule.head = filled;
    else
      rule.body.emplace_back(AtomLiteral{filled, negated});
  }
  if (shape.isChoice)
    rule.choice = Choice{};
  return rule;
}

std::pair<std::vector<Term>, Atom> Tabulator::addFacts(const Rows &rows, const Purpose &purpose,
                                                       std::string_view variable) {
  std::vector<Term> terms;
  std::vector<std::size_t> columns;
  for (std::size_t column = 0; column < rows.front().size(); ++column) {
    const auto repeated = std::ranges::find_if(columns, [&](std::size_t other) {
      return std::ranges::all_of(rows, [&](const auto &row) { return row[column] == row[other]; });
    });
    const Term first = rows.front()[column];
    if (std::ranges::all_of(rows, [&](const auto &row) { return row[column] == first; })) {
      terms.push_back(first);
    } else if (repeated != columns.end()) {
      terms.push_back(terms[*repeated]);
    } else {
      columns.push_back(column);
      terms.push_back(Term::variable(fmt::format("{}{}", variable, columns.size())));
    }
  }
  const Name name = names.fresh(purpose.stem);
  const auto project = [&](const std::vector<Term> &row) {
    std::vector<Term> arguments;
    arguments.reserve(columns.size());
    for (const std::size_t column : columns)
      arguments.push_back(row[column]);
    return atom(name, arguments);
  };
  const Name note(purpose.note);
  for (const std::vector<Term> &row : rows)
    rules.push_back({.head = project(row), .note = note});
  return {terms, project(terms)};
}

void Tabulator::finishSums(const Shape &shape, const Table &table) {
  const auto [sum, isSum] = addFacts(table.rules, shape.purpose, "X");
  auto [element, isElement] = addFacts(table.elements, shape.purpose, "E");
  const Substitution ofThisSum{{element[0], sum[0]}};
  for (Term &term : element)
    term = substitute(term, ofThisSum);

  std::vector<Term> arguments(sum.begin() + 2, sum.end());
  arguments.insert(arguments.end(), element.begin() + 2, element.end());
  Rule rule = ruleOf(shape, arguments);
  const Aggregate reached{.atom = std::get<AtomLiteral>(rule.body.front()).atom,
                          .conditions = {{substitute(isElement.term, ofThisSum)}},
                          .weight = element[1],
                          .lower = sum[1]};
  rule.body = {positive(isSum), reached};
  rules.push_back(std::move(rule));
}

std::vector<Rule> Tabulator::finish() {
  for (const auto &[shape, table] : tables) {
    const bool isFacts = shape.section == Section::Initial;
    if (shape.isSum) {
      finishSums(shape, table);
    } else if (isFacts || table.rules.size() < fewestRowsInATable) {
      for (const std::vector<Term> &row : table.rules)
        rules.push_back(ruleOf(shape, row));
    } else {
      const auto [arguments, isRow] = addFacts(table.rules, shape.purpose, "X");
      Rule rule = ruleOf(shape, arguments);
      const bool joins = std::ranges::count_if(rule.body, bindsVariables) > 1;
      rule.body.insert(rule.body.begin(), positive(joins ? addIndex(isRow) : isRow));
      rules.push_back(std::move(rule));
    }
  }
  std::ranges::move(indexRules, std::back_inserter(rules));
  return std::move(rules);
}

} // namespace al2lp::ground
