#include "Support/Diagnostics.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace al2lp {

Diagnostic &Diagnostic::note(SourceRange where, std::string text) {
  notes.push_back({where, std::move(text)});
  return *this;
}

Diagnostic &Diagnostics::add(const DiagnosticKind &kind, SourceRange range,
                             fmt::format_args arguments) {
  if (kind.severity == Severity::Error)
    ++errors;
  return reported.emplace_back(Diagnostic{kind, range, fmt::vformat(kind.format, arguments), {}});
}

std::vector<Diagnostic> Diagnostics::sorted() const {
  std::set<std::pair<SourceRange, std::string_view>> seen;
  std::vector<Diagnostic> distinct;
  for (const Diagnostic &diagnostic : reported)
    if (seen.emplace(diagnostic.range, diagnostic.message).second)
      distinct.push_back(diagnostic);
  std::ranges::stable_sort(distinct, {}, [](const Diagnostic &diagnostic) {
    return std::pair(diagnostic.range.file, diagnostic.range.begin);
  });
  return distinct;
}

} // namespace al2lp
