#include "Passes/FunctionParts.h"

#include <fmt/format.h>

namespace al2lp {

FunctionParts::FunctionParts(const Function &function)
    : section(function.kind == FunctionKind::Static ? Section::Static : Section::Always),
      function(function) {
  const std::size_t count = function.domain.size();
  for (std::size_t number = 1; number <= count; ++number)
    arguments.push_back(Term::variable(count == 1 ? "X" : fmt::format("X{}", number)));
}

Atom FunctionParts::at(Name predicate, Term last) const {
  std::vector<Term> all = arguments;
  all.push_back(last);
  return atom(predicate, all);
}

std::vector<Literal> FunctionParts::inDomain(std::vector<Literal> body) const {
  const std::vector<Literal> guards = domainGuards(function, arguments);
  body.insert(body.begin(), guards.begin(), guards.end());
  return body;
}

std::vector<Literal> FunctionParts::notDefault(std::vector<Literal> body) const {
  if (function.defaultValue)
    body.emplace_back(Comparison{value, Relation::NotEqual, *function.defaultValue});
  return body;
}

Rule FunctionParts::rule(std::string_view note, Section where, std::optional<Atom> head,
                         std::vector<Literal> body) const {
  return {.section = where,
          .head = head,
          .body = std::move(body),
          .origin = function.origin,
          .note = Name(fmt::format(fmt::runtime(note), fmt::format("`{}`", function.name)))};
}

std::vector<Literal> domainGuards(const Function &function, std::span<const Term> arguments) {
  std::vector<Literal> guards;
  guards.reserve(function.domain.size());
  for (std::size_t i = 0; i < function.domain.size(); ++i)
    guards.emplace_back(positive(atom(function.domain[i], {arguments[i]})));
  return guards;
}

} // namespace al2lp
