#include "IR/Term.h"

#include <algorithm>
#include <memory>
#include <memory_resource>
#include <mutex>
#include <tuple>
#include <unordered_set>

namespace al2lp {

class Term::Pool {
public:
  /// The one node that equals `wanted`.
  const Node *intern(const Node &wanted) {
    const std::scoped_lock lock(mutex);
    if (const auto found = nodes.find(&wanted); found != nodes.end())
      return *found;
    std::pmr::polymorphic_allocator<> allocator(&memory);
    auto *node = allocator.new_object<Node>(wanted);
    auto *arguments = allocator.allocate_object<Term>(wanted.arity);
    std::uninitialized_copy_n(wanted.arguments, wanted.arity, arguments);
    node->arguments = arguments;
    nodes.insert(node);
    return node;
  }

private:
  struct Hash {
    std::size_t operator()(const Node *node) const { return node->hash; }
  };
  struct Equal {
    bool operator()(const Node *a, const Node *b) const {
      return a->kind == b->kind && a->name == b->name && a->number == b->number &&
             std::ranges::equal(std::span(a->arguments, a->arity),
                                std::span(b->arguments, b->arity));
    }
  };

  std::mutex mutex;
  std::pmr::monotonic_buffer_resource memory;
  std::pmr::unordered_set<const Node *, Hash, Equal> nodes{&memory};
};

Term::Term(Kind kind, Name name, std::int32_t number, std::span<const Term> arguments) {
  // Never destroyed, like the pool of names.
  static auto *const pool = new Pool;

  Node wanted{.hash = name.hash() + static_cast<std::uint32_t>(number),
              .name = name,
              .arguments = arguments.data(),
              .arity = static_cast<std::uint32_t>(arguments.size()),
              .number = number,
              .kind = kind,
              .ground = kind != Kind::Variable,
              .evaluated = kind == Kind::Integer || kind == Kind::Symbol};
  for (const Term argument : arguments) {
    wanted.hash = ((wanted.hash ^ (wanted.hash >> 29U)) * 0x9E3779B97F4A7C15U) + argument.hash();
    wanted.ground = wanted.ground && argument.isGround();
    wanted.evaluated = wanted.evaluated && argument.isValue();
  }
  node = pool->intern(wanted);
}

Term::Term() {
  static const Term zero = integer(0);
  node = zero.node;
}

Term Term::integer(std::int32_t value) { return {Kind::Integer, Name(), value, {}}; }

Term Term::symbol(Name name, std::span<const Term> arguments) {
  return {Kind::Symbol, name, 0, arguments};
}

Term Term::symbol(Name name, std::initializer_list<Term> arguments) {
  return symbol(name, std::span(arguments));
}

Term Term::variable(Name name) { return {Kind::Variable, name, 0, {}}; }

Term Term::operation(Operator op, std::initializer_list<Term> operands) {
  return {Kind::Operation, Name(), static_cast<std::int32_t>(op), std::span(operands)};
}

Term Term::withArguments(std::span<const Term> arguments) const {
  return {node->kind, node->name, node->number, arguments};
}

std::strong_ordering Term::operator<=>(const Term &other) const {
  if (node == other.node)
    return std::strong_ordering::equal;
  const auto outside = [](const Node *n) { return std::tie(n->kind, n->number, n->name); };
  if (const auto order = outside(node) <=> outside(other.node); std::is_neq(order))
    return order;
  return std::lexicographical_compare_three_way(arguments().begin(), arguments().end(),
                                                other.arguments().begin(), other.arguments().end());
}

} // namespace al2lp
