#include "Solver/Symbols.h"

#include "Support/Diagnostics.h"

#include <clingo.hh>

namespace al2lp {

Term SymbolReader::read(Clingo::Symbol symbol) {
  if (const auto found = known.find(symbol.to_c()); found != known.end())
    return found->second;
  Term term;
  if (symbol.type() == Clingo::SymbolType::Number) {
    term = Term::integer(symbol.number());
  } else if (symbol.type() == Clingo::SymbolType::Function && symbol.is_positive()) {
    std::vector<Term> arguments;
    for (const Clingo::Symbol argument : symbol.arguments())
      arguments.push_back(read(argument));
    term = Term::symbol(Name(symbol.name()), arguments);
  } else {
    throw InternalError("the solver's symbol `" + symbol.to_string() + "` is not a term");
  }
  known.emplace(symbol.to_c(), term);
  return term;
}

Clingo::Symbol toSymbol(Term value) {
  if (value.isInteger())
    return Clingo::Number(value.value());
  std::vector<Clingo::Symbol> arguments;
  for (const Term argument : value.arguments())
    arguments.push_back(toSymbol(argument));
  return Clingo::Function(value.name().text().c_str(), arguments);
}

} // namespace al2lp
