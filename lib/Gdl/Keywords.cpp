#include "Gdl/Keywords.h"

#include "IR/Builtins.h"

#include <algorithm>
#include <array>

namespace al2lp::gdl {

const Keyword *findKeyword(Name word) {
  static const std::array<Keyword, 8> keywords{{
      {"role", {builtin::role, 1}, Section::Static, true},
      {"init", {builtin::holds, 1}, Section::Initial, false},
      {"true", {builtin::holds, 1}, {}, true},
      {"next", {builtin::holds, 1}, Section::Transition, false},
      {"legal", {builtin::legal, 2}, Section::Always, true},
      {"does", {builtin::does, 2}, {}, true},
      {"terminal", {builtin::terminal, 0}, Section::Always, true},
      {"goal", {builtin::goal, 2}, Section::Always, true},
  }};
  const auto *found = std::ranges::find(keywords, word.text(), &Keyword::word);
  return found == keywords.end() ? nullptr : found;
}

std::string_view wordFor(Predicate predicate) {
  return predicate.name == builtin::holds ? "true" : std::string_view(predicate.name.text());
}

} // namespace al2lp::gdl
