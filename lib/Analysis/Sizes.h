#pragma once

#include "Analysis/Domains.h"

#include <unordered_map>

namespace al2lp {

/// Estimates how large a program is once ground, for one step. As a database would, it takes the
/// values of each argument to be spread evenly and independently.
class Sizes {
public:
  /// How many atoms a fluent has: all that its domains allow, or as many as in the first state.
  enum class Fluents : std::uint8_t { Full, AsAtFirst };

  /// How many instances pass a test of order or of arithmetic: a usual share, or all.
  enum class Tests : std::uint8_t { Filter, PassAll };

  Sizes(const Program &program, const Domains &domains, Fluents fluents,
        Tests tests = Tests::Filter);

  struct Join {
    /// How many instances the literals have together.
    double instances = 1;
    /// How many values each variable takes.
    std::unordered_map<Term, double> values;
  };

  [[nodiscard]] Join join(std::span<const Literal> body) const;

  [[nodiscard]] double atomsOf(Predicate predicate) const { return tables.at(predicate).atoms; }
  [[nodiscard]] double valuesAt(Predicate predicate, std::size_t index) const {
    return tables.at(predicate).values[index];
  }
  [[nodiscard]] double atomsFrom(const Rule &rule) const { return tableOf(rule).atoms; }

  /// Takes in a new predicate, by all its rules.
  void define(std::span<const Rule> rules);
  /// Takes in a new predicate of one argument.
  void defineSet(Name name, double members);

private:
  struct Table {
    double atoms = 0;
    /// For each argument, how many values it takes.
    std::vector<double> values;
  };

  [[nodiscard]] Table tableOf(const Rule &rule) const;
  void estimate(Predicate predicate, std::span<const Rule *const> rules);
  [[nodiscard]] Table fullTable(Predicate predicate) const;
  /// Instances that differ only in variables that do not count are taken as one.
  [[nodiscard]] Join join(std::span<const Literal> body,
                          const std::function<bool(Term)> &counts) const;
  [[nodiscard]] Join matchesOf(const Atom &atom) const;
  void addMatch(Term term, double values, double atoms, Join &join) const;

  const Domains &domains;
  Tests tests;
  std::unordered_map<Predicate, Table> tables;
};

} // namespace al2lp
