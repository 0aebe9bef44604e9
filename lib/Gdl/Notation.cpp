#include "Gdl/Notation.h"

#include <cctype>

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

std::string foldCase(std::string_view word) {
  std::string folded(word);
  for (char &letter : folded)
    letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
  return folded;
}

Notation notationOf(std::string_view text) {
  constexpr std::string_view blanks = " \t\r\n\f\v";
  std::size_t start = text.find_first_not_of(blanks);
  while (start < text.size() && (text[start] == ';' || text[start] == '%'))
    start = text.find_first_not_of(blanks, text.find_first_of("\r\n", start));
  return start >= text.size() || text[start] == '(' ? Notation::Kif : Notation::Infix;
}

} // namespace al2lp::gdl
