#pragma once

#include "Support/Name.h"

#include <cstdint>
#include <initializer_list>
#include <span>
#include <vector>

namespace al2lp {

/// `Absolute` has one operand and the others two. An interval stands for each of its members.
enum class Operator : std::uint8_t { Add, Subtract, Multiply, Divide, Modulo, Absolute, Interval };

/// An immutable, interned term: cheap to copy, compare and hash. Terms are ordered by structure,
/// with integers first.
class Term {
public:
  enum class Kind : std::uint8_t { Integer, Symbol, Variable, Operation };

  /// The integer 0.
  Term();

  static Term integer(std::int32_t value);
  /// A constant or, with arguments, a compound term.
  static Term symbol(Name name, std::span<const Term> arguments = {});
  static Term symbol(Name name, std::initializer_list<Term> arguments);
  static Term variable(Name name);
  static Term variable(std::string_view name) { return variable(Name(name)); }
  static Term operation(Operator op, std::initializer_list<Term> operands);

  [[nodiscard]] Kind kind() const { return node->kind; }
  [[nodiscard]] bool isInteger() const { return kind() == Kind::Integer; }
  [[nodiscard]] bool isSymbol() const { return kind() == Kind::Symbol; }
  [[nodiscard]] bool isVariable() const { return kind() == Kind::Variable; }
  [[nodiscard]] bool isOperation() const { return kind() == Kind::Operation; }
  /// Whether it has no variable.
  [[nodiscard]] bool isGround() const { return node->ground; }
  /// Whether it has neither a variable nor an operation.
  [[nodiscard]] bool isValue() const { return node->evaluated; }

  [[nodiscard]] std::int32_t value() const { return node->number; }
  [[nodiscard]] Name name() const { return node->name; }
  [[nodiscard]] Operator op() const { return static_cast<Operator>(node->number); }
  /// The arguments of a symbol, or the operands of an operation.
  [[nodiscard]] std::span<const Term> arguments() const { return {node->arguments, node->arity}; }
  [[nodiscard]] Term withArguments(std::span<const Term> arguments) const;

  [[nodiscard]] std::size_t hash() const { return node->hash; }
  bool operator==(const Term &) const = default;
  std::strong_ordering operator<=>(const Term &other) const;

private:
  struct Node {
    std::size_t hash;
    Name name;
    const Term *arguments;
    std::uint32_t arity;
    std::int32_t number;
    Kind kind;
    bool ground;
    bool evaluated;
  };
  class Pool;
  Term(Kind kind, Name name, std::int32_t number, std::span<const Term> arguments);

  const Node *node;
};

} // namespace al2lp

template <> struct std::hash<al2lp::Term> {
  std::size_t operator()(al2lp::Term term) const noexcept { return term.hash(); }
};
