#pragma once

#include "Analysis/Domains.h"

#include <unordered_map>

namespace al2lp {

/// Estimates how large a program is once ground, for one step. As a database would, it takes the
/// values of each argument to be spread evenly and independently.
class Sizes {
public:
  Sizes(const Program &program, const Domains &domains);

  struct Join {
    /// How many instances the literals have together.
    double instances = 1;
    /// How many values each variable takes.
    std::unordered_map<Term, double> values;
  };

  [[nodiscard]] Join join(std::span<const Literal> body) const;

  /// Takes in a new predicate, by its one rule.
  void define(const Rule &rule);
  /// Takes in a new predicate of one argument.
  void defineSet(Name name, double members);

private:
  struct Table {
    double atoms = 0;
    /// For each argument, how many values it takes.
    std::vector<double> values;
  };

  [[nodiscard]] Table tableOf(const Rule &rule) const;
  [[nodiscard]] Table tableOf(Predicate predicate, const Program &program,
                              std::span<const std::size_t> rules) const;
  [[nodiscard]] Table fullTable(Predicate predicate) const;
  void addAtom(const Atom &atom, Join &join) const;
  void addMatch(Term term, double values, double atoms, Join &join) const;

  const Domains &domains;
  std::unordered_map<Predicate, Table> tables;
};

} // namespace al2lp
