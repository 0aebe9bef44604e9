#include "Gdl/Notation.h"

#include <charconv>
#include <limits>

namespace al2lp::gdl {

std::string spell(Term term, Notation notation) {
  if (term.isInteger())
    return std::to_string(term.value());
  const bool kif = notation == Notation::Kif;
  const std::string &name = term.name().text();
  if (term.isVariable())
    return kif ? "?" + name : name;
  if (term.arguments().empty())
    return name;
  std::string text = kif ? "(" + name : name;
  char separator = kif ? ' ' : '(';
  for (const Term argument : term.arguments()) {
    text += separator + spell(argument, notation);
    separator = kif ? ' ' : ',';
  }
  return text + ")";
}

Notation notationOf(std::string_view text) {
  constexpr std::string_view blanks = " \t\r\n\f\v";
  std::size_t start = text.find_first_not_of(blanks);
  while (start < text.size() && (text[start] == ';' || text[start] == '%'))
    start = text.find_first_not_of(blanks, text.find_first_of("\r\n", start));
  return start >= text.size() || text[start] == '(' ? Notation::Kif : Notation::Infix;
}

Term constantFor(Name word) {
  const std::string &text = word.text();
  std::int32_t value = 0;
  std::from_chars(text.data(), text.data() + text.size(), value);
  const bool isInteger =
      std::to_string(value) == text && value != std::numeric_limits<std::int32_t>::min();
  return isInteger ? Term::integer(value) : Term::symbol(word);
}

} // namespace al2lp::gdl
