#pragma once

#include "IR/NameSupply.h"

#include <map>

namespace al2lp::ground {

/// What some rules are for: the stem of their tables' names, and their comment.
struct Purpose {
  std::string_view stem;
  std::string_view note;

  auto operator<=>(const Purpose &) const = default;
};

/// Turns ground rules of the same shape into one rule and a table of facts. A grounder is far
/// quicker with those than with as many rules that mention the step.
class Tabulator {
public:
  /// What a rule derives. A constraint has no atom.
  struct Head {
    Section section;
    Purpose purpose;
    std::optional<Atom> atom = {};
    bool isChoice = false;
  };

  explicit Tabulator(NameSupply &names) : names(names) {}

  void add(const Head &head, std::vector<AtomLiteral> body);
  /// A rule that fires when the weights of the true `atoms`, all of one predicate, reach `bound`.
  void addSum(const Head &head, int bound, std::span<const Atom> atoms,
              std::span<const int> weights);

  std::vector<Rule> finish();

private:
  struct Shape {
    Section section;
    Purpose purpose;
    bool isChoice;
    bool hasHead;
    bool isSum;
    /// Of the head, if any, and then of the body: the predicate, the prime and the negation.
    std::vector<std::tuple<Predicate, bool, bool>> atoms;

    auto operator<=>(const Shape &) const = default;
  };
  using Rows = std::vector<std::vector<Term>>;
  struct Table {
    /// The arguments of the atoms of each rule. For a sum: its number, its bound, and the head's.
    Rows rules;
    /// For sums: the number of the sum, the weight, and the arguments of the atom.
    Rows elements;
  };

  static Shape shapeOf(const Head &head, bool isSum);
  static Rule ruleOf(const Shape &shape, std::span<const Term> arguments);
  /// Adds `rows` as facts, and returns a term for each column and the atom that binds those. A
  /// column that is constant, or the same as another, is left out of the facts.
  std::pair<std::vector<Term>, Atom> addFacts(const Rows &rows, const Purpose &purpose,
                                              std::string_view variable);
  Atom addIndex(const Atom &table);
  void finishSums(const Shape &shape, const Table &table);

  NameSupply &names;
  std::map<Shape, Table> tables;
  std::vector<Rule> rules;
  std::vector<Rule> indexRules;
};

} // namespace al2lp::ground
