#pragma once

#include "IR/Program.h"

#include <functional>
#include <map>
#include <unordered_map>
#include <unordered_set>

namespace al2lp {

/// One argument of a predicate, or of a function symbol wherever that occurs.
struct Position {
  enum class Of : std::uint8_t { Predicate, Function };

  Of of;
  Name name;
  std::size_t arity;
  std::size_t index;

  auto operator<=>(const Position &) const = default;
};

inline Position argumentOf(Predicate predicate, std::size_t index) {
  return {Position::Of::Predicate, predicate.name, predicate.arity, index};
}
inline Position argumentOf(Term compound, std::size_t index) {
  return {Position::Of::Function, compound.name(), compound.arguments().size(), index};
}

/// Visits each term in an atom, outside arithmetic, with the position at which it stands.
void forEachPosition(const Atom &atom, const std::function<void(Position, Term)> &visit);

/// A constant itself, and a compound term with `_` for each argument.
Term shapeOf(Term term);

/// What can stand at one position.
struct Domain {
  /// The shapes, in order.
  std::vector<Term> shapes;
  /// Whether there may be others: results of arithmetic, or more than the analysis keeps.
  bool open = false;
  /// Whether a function symbol in it can nest in itself.
  bool nests = false;
  /// How many terms have those shapes. It is infinite if they nest, or if this domain or one inside
  /// it is open.
  double size = 0;

  [[nodiscard]] bool admits(Term shape) const;
};

/// The constants that can reach each position, found by following variables from bodies to heads.
/// A variable takes only what all its positive occurrences allow.
class Domains {
public:
  /// A position is open past this many shapes.
  static constexpr std::size_t shapeLimit = 10'000;

  /// Whose heads count: those of all rules, or only of rules whose bodies the domains can meet.
  enum class Heads : std::uint8_t { All, Applicable };

  Domains(const Program &program, Heads heads);

  [[nodiscard]] const Domain &at(Position position) const;
  [[nodiscard]] const std::map<Position, Domain> &all() const { return domains; }
  /// How many terms have the shape.
  [[nodiscard]] double countOf(Term shape) const;

  /// False only if no instance of the atom is ever true.
  [[nodiscard]] bool canHold(const Atom &atom) const;
  /// False only if the body of the program's rule with that index never holds.
  [[nodiscard]] bool canApply(std::size_t rule) const { return applicable[rule]; }
  /// For each variable of a positive body atom, its position with the smallest domain.
  [[nodiscard]] std::unordered_map<Term, Position> tightestPositions(const Rule &rule) const;
  [[nodiscard]] std::optional<Position> tightestPosition(const Rule &rule, Term variable) const;

private:
  void measure();

  std::map<Position, Domain> domains;
  std::unordered_set<Predicate> derivable;
  std::vector<bool> applicable;
};

} // namespace al2lp
