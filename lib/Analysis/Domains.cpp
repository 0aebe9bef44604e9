#include "Analysis/Domains.h"

#include "Analysis/ShapeFlow.h"
#include "IR/Builtins.h"
#include "IR/Queries.h"
#include "Support/Graph.h"

#include <algorithm>
#include <array>
#include <limits>

namespace al2lp {
namespace {

using PositionVisitor = std::function<void(Position, Term)>;

void visitInside(Term term, const PositionVisitor &visit) {
  if (!term.isSymbol())
    return;
  for (std::size_t index = 0; index < term.arguments().size(); ++index) {
    visit(argumentOf(term, index), term.arguments()[index]);
    visitInside(term.arguments()[index], visit);
  }
}

/// What a function's declaration derives: its default, or any value of an action.
std::optional<Rule> impliedRule(const Function &function) {
  if (function.kind != FunctionKind::Action && !function.defaultValue)
    return {};
  std::vector<Term> arguments = numberedVariables(function.domain.size() + 1);
  Rule rule{.body = domainGuards(function, arguments)};
  if (function.kind == FunctionKind::Action)
    rule.body.emplace_back(positive(atom(function.range, {arguments.back()})));
  else
    arguments.back() = *function.defaultValue;
  rule.head = atom(function.name, arguments);
  return rule;
}

/// Stand-ins for the rules that expansion will add.
std::vector<Rule> impliedRules(const Program &program) {
  std::vector<Rule> rules;
  for (const Function &function : program.functions)
    if (auto rule = impliedRule(function))
      rules.push_back(*rule);
  if (program.stage < Stage::Expanded) {
    const std::array arguments{Term::variable("R"), Term::variable("M")};
    rules.push_back({.head = atom(builtin::does, arguments),
                     .body = {positive(atom(builtin::legal, arguments))}});
    rules.push_back({.head = atom(builtin::acting)});
  }
  return rules;
}

/// Turns rules into a flow: a set for each position and variable, and a gate for each body.
class FlowBuilder {
public:
  explicit FlowBuilder(Domains::Heads heads) : heads(heads) {}

  ShapeFlow::Gate add(const Rule &rule) {
    variables = {};
    const ShapeFlow::Gate body = rule.body.empty() ? ShapeFlow::ungated : flow.addGate();
    for (const Literal &literal : rule.body)
      if (const Atom *atom = positiveAtom(literal))
        read(*atom, body);
    const auto matched = variables;
    bindOthers(rule, matched);
    if (rule.head) {
      const ShapeFlow::Gate gate = heads == Domains::Heads::All ? ShapeFlow::ungated : body;
      flow.send(Term(), setOf(derivations, rule.head->predicate()), gate);
      forEachPosition(*rule.head, writer(gate));
    }
    return body;
  }

  ShapeFlow flow{Domains::shapeLimit};
  std::map<Position, ShapeFlow::Set> positions;
  /// Each set is empty until a rule derives its predicate.
  std::unordered_map<Predicate, ShapeFlow::Set> derivations;

private:
  using VariableSets = std::unordered_map<Term, ShapeFlow::Set>;

  template <class Sets> ShapeFlow::Set setOf(Sets &sets, const typename Sets::key_type &key) {
    const auto [entry, isNew] = sets.try_emplace(key);
    if (isNew)
      entry->second = flow.addSet();
    return entry->second;
  }

  void read(const Atom &atom, ShapeFlow::Gate body) {
    flow.requireSome(body, setOf(derivations, atom.predicate()));
    forEachPosition(atom, [&](Position position, Term term) {
      if (!term.isVariable() && !isComputed(term)) {
        flow.require(body, setOf(positions, position), shapeOf(term));
      } else if (!hasInterval(term)) {
        // Arithmetic has one value in an instance, so it is narrowed as a variable is.
        flow.narrow(setOf(variables, term), setOf(positions, position));
        flow.requireSome(body, setOf(variables, term));
      }
    });
  }

  /// Fills the variables that no body atom matches: by `=`, by a sum, or by a choice's conditions.
  void bindOthers(const Rule &rule, const VariableSets &matched) {
    const auto isUnmatched = [&](Term term) {
      return term.isVariable() && !matched.contains(term);
    };
    for (const Literal &literal : rule.body) {
      if (const auto *comparison = std::get_if<Comparison>(&literal)) {
        if (comparison->relation != Relation::Equal || !isUnmatched(comparison->left))
          continue;
        write(comparison->right, setOf(variables, comparison->left), ShapeFlow::ungated);
        visitInside(comparison->right, writer(ShapeFlow::ungated));
      } else if (const auto *sum = std::get_if<Aggregate>(&literal);
                 sum && sum->result && isUnmatched(*sum->result)) {
        flow.send(ShapeFlow::anything(), setOf(variables, *sum->result), ShapeFlow::ungated);
      }
    }
    if (!rule.choice)
      return;
    for (const Atom &condition : rule.choice->conditions)
      forEachPosition(condition, [&](Position position, Term term) {
        if (isUnmatched(term))
          flow.narrow(setOf(variables, term), setOf(positions, position));
      });
  }

  PositionVisitor writer(ShapeFlow::Gate gate) {
    return [this, gate](Position position, Term term) {
      write(term, setOf(positions, position), gate);
    };
  }

  void write(Term term, ShapeFlow::Set target, ShapeFlow::Gate gate) {
    if (term.isVariable() || variables.contains(term)) {
      flow.sendAll(setOf(variables, term), target, gate);
    } else if (!isComputed(term)) {
      flow.send(shapeOf(term), target, gate);
    } else if (isShortInterval(term)) {
      for (std::int64_t member = term.arguments()[0].value(); member <= term.arguments()[1].value();
           ++member)
        flow.send(Term::integer(static_cast<std::int32_t>(member)), target, gate);
    } else {
      flow.send(ShapeFlow::anything(), target, gate);
    }
  }

  static bool isShortInterval(Term term) {
    const auto ends = term.arguments();
    return term.isOperation() && term.op() == Operator::Interval && ends[0].isInteger() &&
           ends[1].isInteger() &&
           std::int64_t{ends[1].value()} - ends[0].value() < std::int64_t{Domains::shapeLimit};
  }

  Domains::Heads heads;
  VariableSets variables;
};

} // namespace

void forEachPosition(const Atom &atom, const PositionVisitor &visit) {
  for (std::size_t index = 0; index < atom.arguments().size(); ++index) {
    visit(argumentOf(atom.predicate(), index), atom.arguments()[index]);
    visitInside(atom.arguments()[index], visit);
  }
}

Term shapeOf(Term term) {
  if (term.arguments().empty())
    return term;
  return term.withArguments(std::vector(term.arguments().size(), ShapeFlow::anything()));
}

bool Domain::admits(Term shape) const { return open || std::ranges::binary_search(shapes, shape); }

Domains::Domains(const Program &program, Heads heads) {
  FlowBuilder builder(heads);
  std::vector<ShapeFlow::Gate> bodies;
  bodies.reserve(program.rules.size());
  for (const Rule &rule : program.rules)
    bodies.push_back(builder.add(rule));
  for (const Rule &rule : impliedRules(program))
    builder.add(rule);
  builder.flow.run();

  for (const ShapeFlow::Gate body : bodies)
    applicable.push_back(builder.flow.isOpen(body));
  for (const auto &[predicate, set] : builder.derivations)
    if (!builder.flow.shapesOf(set).empty())
      derivable.insert(predicate);
  for (const auto &[position, set] : builder.positions) {
    Domain &domain = domains[position];
    domain.shapes = builder.flow.shapesOf(set);
    domain.open = std::erase(domain.shapes, ShapeFlow::anything()) > 0;
    std::ranges::sort(domain.shapes);
  }
  measure();
}

void Domains::measure() {
  std::map<Position, std::size_t> indices;
  std::vector<Domain *> nodes;
  for (auto &[position, domain] : domains) {
    indices[position] = nodes.size();
    nodes.push_back(&domain);
  }
  Graph nesting(nodes.size());
  for (std::size_t node = 0; node < nodes.size(); ++node)
    for (const Term shape : nodes[node]->shapes)
      for (std::size_t index = 0; index < shape.arguments().size(); ++index)
        nesting[node].push_back(indices.at(argumentOf(shape, index)));

  const Cycles components(nesting);
  for (const auto &members : components.members)
    for (const std::size_t node : members) {
      Domain &domain = *nodes[node];
      domain.nests = components.onCycle[node] ||
                     std::ranges::any_of(nesting[node], [&](auto at) { return nodes[at]->nests; });
      if (domain.open || domain.nests)
        domain.size = std::numeric_limits<double>::infinity();
      else
        for (const Term shape : domain.shapes)
          domain.size += countOf(shape);
    }
}

double Domains::countOf(Term shape) const {
  double product = 1;
  for (std::size_t index = 0; index < shape.arguments().size(); ++index) {
    const double factor = at(argumentOf(shape, index)).size;
    if (factor == 0)
      return 0;
    product *= factor;
  }
  return product;
}

const Domain &Domains::at(Position position) const {
  static const Domain empty;
  const auto entry = domains.find(position);
  return entry == domains.end() ? empty : entry->second;
}

bool Domains::canHold(const Atom &atom) const {
  bool possible = derivable.contains(atom.predicate());
  forEachPosition(atom, [&](Position position, Term term) {
    if (!term.isVariable() && !isComputed(term) && !at(position).admits(shapeOf(term)))
      possible = false;
  });
  return possible;
}

std::unordered_map<Term, Position> Domains::tightestPositions(const Rule &rule) const {
  std::unordered_map<Term, Position> tightest;
  for (const Literal &literal : rule.body)
    if (const Atom *atom = positiveAtom(literal))
      forEachPosition(*atom, [&](Position position, Term term) {
        if (!term.isVariable())
          return;
        Position &best = tightest.try_emplace(term, position).first->second;
        if (best != position && at(position).size < at(best).size)
          best = position;
      });
  return tightest;
}

std::optional<Position> Domains::tightestPosition(const Rule &rule, Term variable) const {
  const auto tightest = tightestPositions(rule);
  const auto found = tightest.find(variable);
  return found == tightest.end() ? std::nullopt : std::optional(found->second);
}

} // namespace al2lp
