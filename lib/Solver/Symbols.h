#pragma once

#include "IR/Term.h"

#include <cstdint>
#include <unordered_map>

namespace Clingo {
class Symbol;
}

namespace al2lp {

/// Turns libclingo's symbols into terms, and remembers those it has seen.
class SymbolReader {
public:
  Term read(Clingo::Symbol symbol);

private:
  std::unordered_map<std::uint64_t, Term> known;
};

/// The symbol for a value whose names are spelled for the solver.
Clingo::Symbol toSymbol(Term value);

} // namespace al2lp
