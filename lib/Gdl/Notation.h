#pragma once

#include "IR/Term.h"

namespace al2lp::gdl {

enum class Notation : std::uint8_t { Kif, Infix };

/// A term as a game would write it: `(mark 1 2)` in KIF, `mark(1,2)` in infix form.
std::string spell(Term term, Notation notation);

/// Only a number's one plain spelling is an integer, so `7` and `007` stay apart.
Term constantFor(Name word);

/// KIF if the first token after any comments is `(`, or if there is none.
Notation notationOf(std::string_view text);

} // namespace al2lp::gdl
