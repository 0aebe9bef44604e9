#pragma once

#include "Fal/Tree/ValueSet.h"
#include "IR/Builtins.h"
#include "IR/Program.h"

#include <deque>
#include <functional>
#include <unordered_set>

/// The syntax tree of the action language. The checks fill in the fields that say so.
namespace al2lp::fal {

struct Identifier {
  Name name;
  SourceRange range;
};

/// These hold each other. Only within one class may their defaults name a later one.
struct Nodes {
  struct Condition;

  struct Expression {
    /// The parser makes each name a `Call`. The checks find out which of them are a `Value`.
    enum class Kind : std::uint8_t { Value, Variable, Call, Operation, Count, Sum, Min, Max };

    Kind kind = Kind::Value;
    Operator op = Operator::Add;
    bool primed = false;
    SourceRange range = {};
    /// Of a variable or a function.
    Name name = {};
    /// A superset of its values, from the checks. That of a `Value` has exactly one member.
    ValueSet values = {};
    /// The arguments of a call, the operands of an operation, or the one term of an aggregate.
    std::vector<Expression> arguments = {};
    /// Of an aggregate.
    std::vector<Condition> conditions = {};
    /// The variables that an aggregate runs over, from the checks.
    std::vector<Name> locals = {};

    [[nodiscard]] bool isAggregate() const { return kind >= Kind::Count; }
    /// Whether it consists of values and arithmetic alone.
    [[nodiscard]] bool isGround() const;
  };

  struct Set {
    enum class Kind : std::uint8_t { Sort, Members, Union, Intersection, Difference };

    Kind kind = Kind::Members;
    SourceRange range = {};
    Name sort = {};
    /// An interval is an operation.
    std::vector<Expression> members = {};
    std::vector<Set> operands = {};
    /// Its members, from the checks, unless they depend on a variable or a function.
    std::optional<ValueSet> fixed = {};
  };

  struct Condition {
    /// `f` and `not f` are a `Truth`: an equality whose right side is not written.
    enum class Kind : std::uint8_t { Truth, Comparison, Known, Unknown, Membership };

    Kind kind = Kind::Comparison;
    Relation relation = Relation::Equal;
    SourceRange range = {};
    /// Two for a truth or a comparison, and otherwise one.
    std::vector<Expression> terms = {};
    /// One for a membership, and otherwise none.
    std::vector<Set> sets = {};

    [[nodiscard]] bool isEquality() const {
      return terms.size() == 2 && relation == Relation::Equal;
    }
  };
};

using Expression = Nodes::Expression;
using Set = Nodes::Set;
using Condition = Nodes::Condition;

struct VariableDeclaration {
  std::vector<Identifier> names;
  Set set;
};

/// A sentence under `rules`, `initially` or `goals`.
struct Statement {
  /// `Always` for `rules`, until the checks settle when the statement holds.
  Section section = Section::Always;
  /// From the checks.
  bool namesAction = false;
  SourceRange range = {};
  /// A constraint and a cost have none.
  std::optional<Condition> head = {};
  std::vector<Condition> body = {};
  /// What `#requires` demands where the body holds.
  std::vector<Condition> required = {};
  /// The term after `#minimize`, and the one after `@`. Each is there once or not at all.
  std::vector<Expression> cost = {};
  std::vector<Expression> step = {};
  std::vector<VariableDeclaration> locals = {};

  /// A goal's head derives nothing: the parser files it under `required`.
  bool isGoalHead = false;
};

struct SortDeclaration {
  Identifier name;
  Set members;
};

struct FunctionDeclaration {
  FunctionKind kind;
  SourceRange range;
  std::vector<Identifier> names = {};
  /// The domain, and then the range.
  std::vector<Set> sets = {};
  std::optional<Expression> defaultValue = {};
};

struct ConstantDefinition {
  Identifier name;
  Expression value;
};

/// The sentences of all files.
struct Tree {
  std::vector<ConstantDefinition> constants;
  std::vector<SortDeclaration> sorts;
  std::vector<FunctionDeclaration> functions;
  std::vector<VariableDeclaration> variables;
  std::deque<Statement> statements;
  std::vector<Identifier> shown;
  bool concurrent = false;
};

inline const Name booleanSort("boolean");

Expression valueExpression(Term value, SourceRange range);

/// Returns whether to go on to the parts of the expression.
using Visitor = std::function<bool(const Expression &)>;

/// The parts of an expression, without the expression itself.
struct Inside {
  const Expression &whole;
};

/// These visit an expression before its parts.
void walk(const Expression &expression, const Visitor &visit);
void walk(const Set &set, const Visitor &visit);
void walk(const Condition &condition, const Visitor &visit);
void walk(const Statement &statement, const Visitor &visit);
void walk(Inside inside, const Visitor &visit);

/// Every function call in a node.
template <class Node> std::vector<const Expression *> callsIn(const Node &node) {
  std::vector<const Expression *> calls;
  walk(node, [&](const Expression &part) {
    if (part.kind == Expression::Kind::Call)
      calls.push_back(&part);
    return true;
  });
  return calls;
}

/// The first use of each variable that stands in a node and in none of its aggregates.
template <class Node> std::vector<const Expression *> variablesOutsideAggregates(const Node &node) {
  std::vector<const Expression *> variables;
  std::unordered_set<Name> seen;
  walk(node, [&](const Expression &part) {
    if (part.kind == Expression::Kind::Variable && seen.insert(part.name).second)
      variables.push_back(&part);
    return !part.isAggregate();
  });
  return variables;
}

/// The first use of each variable in a node, except those that its aggregates run over.
template <class Node> std::vector<const Expression *> freeVariables(const Node &node) {
  std::vector<const Expression *> variables;
  std::unordered_set<Name> seen;
  walk(node, [&](const Expression &part) {
    // What one aggregate runs over cannot stand outside it, so it is free nowhere in the node.
    seen.insert(part.locals.begin(), part.locals.end());
    if (part.kind == Expression::Kind::Variable && seen.insert(part.name).second)
      variables.push_back(&part);
    return true;
  });
  return variables;
}

} // namespace al2lp::fal
