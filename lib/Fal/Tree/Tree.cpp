#include "Fal/Tree/Tree.h"

#include <algorithm>

namespace al2lp::fal {
namespace {

template <class Node> void walkAll(const std::vector<Node> &nodes, const Visitor &visit) {
  for (const Node &node : nodes)
    walk(node, visit);
}

} // namespace

bool Expression::isGround() const {
  return kind == Kind::Value ||
         (kind == Kind::Operation && std::ranges::all_of(arguments, &Expression::isGround));
}

Expression valueExpression(Term value, SourceRange range) {
  return {.range = range, .values = ValueSet(value)};
}

void walk(const Expression &expression, const Visitor &visit) {
  if (visit(expression))
    walk(Inside{expression}, visit);
}

void walk(Inside inside, const Visitor &visit) {
  walkAll(inside.whole.arguments, visit);
  walkAll(inside.whole.conditions, visit);
}

void walk(const Set &set, const Visitor &visit) {
  walkAll(set.members, visit);
  walkAll(set.operands, visit);
}

void walk(const Condition &condition, const Visitor &visit) {
  walkAll(condition.terms, visit);
  walkAll(condition.sets, visit);
}

void walk(const Statement &statement, const Visitor &visit) {
  if (statement.head)
    walk(*statement.head, visit);
  walkAll(statement.cost, visit);
  walkAll(statement.body, visit);
  walkAll(statement.required, visit);
}

} // namespace al2lp::fal
