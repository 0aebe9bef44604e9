#pragma once

#include "Fal/Checks/Declarations.h"
#include "Support/Diagnostics.h"

#include <set>
#include <unordered_set>

namespace al2lp::fal {

/// Looks up the names in terms, sets and conditions, works out their values and checks their use.
/// What has an error is left with no values, which keeps later checks quiet.
class Resolver {
public:
  Resolver(const Declarations &declarations, Diagnostics &diagnostics)
      : declarations(declarations), diagnostics(diagnostics) {}

  /// Makes the variables of a statement the current ones.
  void enter(Statement &statement);
  void resolve(Expression &expression);
  void resolve(Set &set);
  void resolve(Condition &condition);

  /// The value of a term that may hold no variable and no function. `role` says what it is.
  std::optional<Term> evaluate(Expression &expression, std::string_view role);
  /// Resolves the members of a declaration's set, which `evaluate` needs.
  void resolveDeclared(Set &set);
  /// The members of a resolved set, with the sorts as they stand.
  ValueSet evaluate(const Set &set);
  /// Adds variables to a table, resolving their set.
  void declare(VariableDeclaration &declaration, Table<ValueSet> &table);

  /// `set`, or nothing if it is over the limit.
  ValueSet limited(ValueSet set, SourceRange range);
  void requireInteger(const Expression &term, std::string_view user);
  /// Checks that a term without variables or functions lies in a set of `function`.
  void requireInSet(const Expression &term, const Signature &function, std::size_t position);
  void reportUndeclaredFunction(Name name, SourceRange range);
  void reportRedeclared(std::string_view what, const Identifier &name, SourceRange earlier);
  /// Keeps quiet about the uses of a constant whose declaration has an error.
  void excuse(Name constant) { reportedNames.emplace("constant", constant); }

private:
  /// What an undeclared name is taken to be, if it has no arguments.
  enum class Guess : std::uint8_t { Constant, Function };

  void resolveName(Expression &call, Guess guess);
  void resolveVariable(Expression &variable);
  void resolveOperation(Expression &operation);
  void resolveAggregate(Expression &aggregate);
  void resolveTruth(Condition &condition);
  void checkSort(const Set &set);
  void limitTo32Bits(Expression &expression);
  template <class... Tables>
  Diagnostic *reportUndeclared(std::string_view what, Name name, SourceRange range,
                               const Tables &...candidates);

  const Declarations &declarations;
  Diagnostics &diagnostics;
  std::set<std::pair<std::string_view, Name>> reportedNames;
  Table<ValueSet> locals;
  /// Those that stand outside the aggregate that is being resolved.
  std::unordered_set<Name> outerVariables;
};

} // namespace al2lp::fal
