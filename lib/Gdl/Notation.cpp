#include "Gdl/Notation.h"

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

} // namespace al2lp::gdl
