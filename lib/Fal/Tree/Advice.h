#pragma once

#include "Syntax/Reader.h"

namespace al2lp::fal {

/// A hint for the syntax error at `culprit`, or nothing. The sentence begins at `start`, under the
/// token type `heading`; `previous` is null at its beginning.
std::string adviceFor(const antlr4::Parser &parser, std::size_t heading, const antlr4::Token *start,
                      const antlr4::Token *previous, const antlr4::Token *culprit);

} // namespace al2lp::fal
