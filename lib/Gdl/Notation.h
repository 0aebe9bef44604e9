#pragma once

#include "IR/Term.h"

namespace al2lp::gdl {

enum class Notation : std::uint8_t { Kif, Infix };

/// A term as a game would write it: `(mark 1 2)` in KIF, `mark(1,2)` in infix form.
std::string spell(Term term, Notation notation);

/// KIF does not tell upper case from lower.
std::string foldCase(std::string_view word);

/// KIF if the first token after any comments is `(`, or if there is none.
Notation notationOf(std::string_view text);

} // namespace al2lp::gdl
