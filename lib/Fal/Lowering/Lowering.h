#pragma once

#include "Fal/Lowering/Body.h"
#include "Fal/Lowering/LinearForm.h"
#include "IR/Arithmetic.h"

#include <tuple>

namespace al2lp::fal {

/// Turns a checked tree into IR. Its parts are in Lowering.cpp, LowerConditions.cpp,
/// LowerAggregates.cpp and LowerSums.cpp.
class Lowering {
public:
  explicit Lowering(const Declarations &declarations);

  /// The statements that can never apply go to `idle`.
  Program run(const Tree &tree, std::vector<const Statement *> &idle);

private:
  /// A predicate that stands for a part of a statement. Its first arguments are the variables
  /// that the part shares with the rest.
  struct Helper {
    Name name;
    std::vector<Term> shared;
    std::vector<ValueSet> columns;
    /// Whether some rule can derive it.
    bool defined = false;
    /// The indices of its rules that are static so far.
    std::vector<std::size_t> rules = {};

    [[nodiscard]] Atom operator()(std::span<const Term> more = {}) const;
    [[nodiscard]] Atom operator()(std::initializer_list<Term> more) const {
      return (*this)(std::span(more));
    }
    [[nodiscard]] Atom operator()(Term last) const { return (*this)(std::span(&last, 1)); }
  };

  /// A helper with an atom for each value of each instance of some counts and sums. After the
  /// shared variables come the keys, which tell instances apart, and then any weight.
  struct Summands {
    Helper list;
    std::vector<Name> keys;
    bool isWeighted = true;
    std::int64_t instances = 0;
    Interval weights = {0, 0};
    /// At most what all atoms weigh together, as they are and as binary digits.
    std::int64_t weightOfValues = 0;
    std::int64_t weightOfDigits = 0;

    /// Whether the solvers can add up the weights.
    [[nodiscard]] bool fit() const;
    /// New variables for the keys and the weight.
    std::vector<Term> variablesIn(Body &body) const;
    Aggregate sumIn(Body &body) const;
  };

  void declareFunctions();
  void lower(const Statement &current);
  void lowerAssignment(Body body, Atom call, const Condition &head);
  void lowerChoice(Body body, Atom call, const Condition &head);
  void lowerCost(Body body);
  /// Adds a cost that is paid for each instance of `variables`.
  void emitCost(Body body, Term amount, Interval amounts,
                const std::vector<const Expression *> &variables);
  /// Adds one of the statement's own rules, as opposed to those of its helpers.
  void emit(Body body, std::optional<Atom> head = {}, std::optional<Choice> choice = {});
  [[nodiscard]] bool impliesActing(const Literal &literal) const;

  Term valueOf(Body &body, const Expression &expression);
  Term integerOf(Body &body, const Expression &expression);
  Term divisorOf(Body &body, const Expression &expression);
  Term valueOfOperation(Body &body, const Expression &operation);
  /// The function's atom, still without the value.
  Atom callOf(Body &body, const Expression &call);
  void require(Body &body, const Condition &condition);
  /// Requires that a condition does not hold, if only for want of a value.
  void refute(Body &body, const Condition &condition);
  void requireUnknown(Body &body, const Expression &term);
  void requireMember(Body &body, const Expression &term, const Set &set);
  void requireListed(Body &body, const Expression &term, const Expression &member);
  Helper membershipHelper(const Expression &term, const Set &set);
  void defineMembership(Helper &helper, const Expression &term, const Set &set);

  Term valueOfAggregate(Body &body, const Expression &aggregate);
  /// Requires an instance of the aggregate to hold, and returns its term's value.
  Term requireInstance(Body &body, const Expression &aggregate);
  void defineTotal(Helper &total, const Expression &aggregate);
  void defineRisingCount(Helper &total, const Expression &aggregate, const Summands &summands);
  /// The start and width of each stretch of places at which nothing is added.
  Helper defineGaps(const Helper &adds, std::int64_t places);
  void defineBeatenByBlocks(Helper &beaten, const Helper &candidate, const Expression &aggregate);
  void defineRunningTotal(Helper &total, const Expression &aggregate, const Summands &summands);
  void defineExtreme(Helper &extreme, const Expression &aggregate);

  /// Compares counts and sums on the left by giving them bounds, where that is possible.
  bool tryBounds(Body &body, const Expression &left, Relation relation, const Expression &right);
  /// Compares the difference with 0.
  void compareSums(Body &body, const LinearForm &difference, Relation relation);
  /// `remainders` are those that the bound can leave in the low word.
  Aggregate compareInWords(Body &body, const Summands &digits, Relation relation, Term bound,
                           const ValueSet &remainders);
  Summands summandsOf(std::span<const Multiple> sums);
  Summands digitsOf(const Summands &values);

  Helper newHelper(std::string_view hint, const std::vector<const Expression *> &variables);
  Helper newHelperLike(std::string_view hint, const Helper &model);
  /// An empty body in which the shared variables of `helper` run over their sets.
  [[nodiscard]] Body bodyFor(const Helper &helper) const;
  void define(Helper &helper, Body body, Atom head);
  /// For a body that is safe as it stands.
  void define(Helper &helper, Atom head, std::vector<Literal> body);
  static void read(Body &body, const Helper &helper, std::optional<Term> value = {},
                   const ValueSet &values = {});
  static void readNegated(Body &body, const Helper &helper, std::optional<Term> value = {});

  const Declarations &declarations;
  NameSupply names;
  SetPredicates sets;
  Tables tables;
  std::int64_t reach = 0;
  Program program;
  std::unordered_set<Name> timed;
  /// For each function, prime and section, the helper that says where it has a value.
  std::map<std::tuple<Name, bool, Section>, Name> knownPredicates;
  std::unordered_map<const Expression *, Helper> aggregateValues;

  const Statement *statement = nullptr;
  /// What each body of the statement starts from: it knows the author's variables.
  Body blank;
  bool applies = false;
};

} // namespace al2lp::fal
