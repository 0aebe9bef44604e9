#include "Passes/Common/FunctionParts.h"

#include <fmt/format.h>

namespace al2lp {

FunctionParts::FunctionParts(const Function &function)
    : section(function.kind == FunctionKind::Static ? Section::Static : Section::Always),
      function(function) {
  const std::size_t count = function.domain.size();
  arguments = count == 1 ? std::vector{Term::variable("X")} : numberedVariables(count);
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

} // namespace al2lp
