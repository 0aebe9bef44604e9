#pragma once

#include "IR/Program.h"
#include "IR/Queries.h"

namespace al2lp {

/// The pieces from which rules about one function as a whole are built.
class FunctionParts {
public:
  explicit FunctionParts(const Function &function);

  /// A variable for each argument, and one for the value.
  std::vector<Term> arguments;
  Term value = Term::variable("V");
  /// Static or in every state.
  Section section;

  /// `predicate(Arguments...)`.
  [[nodiscard]] Atom at(Name predicate) const { return atom(predicate, arguments); }
  /// `predicate(Arguments..., value)`.
  [[nodiscard]] Atom at(Name predicate, Term last) const { return at(predicate).extended(last); }
  /// `body`, with the literals that put the arguments inside the domain before it.
  [[nodiscard]] std::vector<Literal> inDomain(std::vector<Literal> body = {}) const;
  /// `body`, and that the value is not the default.
  [[nodiscard]] std::vector<Literal> notDefault(std::vector<Literal> body) const;
  /// A rule that stems from the declaration. In `note`, `{}` stands for the function's name.
  [[nodiscard]] Rule rule(std::string_view note, Section where, std::optional<Atom> head,
                          std::vector<Literal> body) const;

private:
  Function function;
};

} // namespace al2lp
